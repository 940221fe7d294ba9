package gridjudge;

import java.io.*;
import java.nio.file.*;

/** Hands a solution the run's own files, whichever it names. Its source is made to pass each name through here. */
public final class Redirect {
    /** A name, a File or a Path to read. Anything else comes back as it is. */
    public static <T> T reading(T file) {
        String name = nameOf(file);
        if (name == null || name.equals("../request") || name.equals("/dev/stdin") && File.separatorChar == '/') return file;
        if (isLocal(name) && !name.equals("input.txt") && new File(name).isFile()) return file;
        if (!name.equals("/dev/stdin")) Harness.save("opened", name);
        return like(file, "input.txt");
    }

    /** For a Scanner, which takes a string as its data. */
    public static <T> T scanning(T source) {
        return source instanceof String ? source : reading(source);
    }

    public static <T> T writing(T file) {
        String name = nameOf(file);
        return name == null || isLocal(name) || name.startsWith("/dev/") || !name.matches("(?i).*(out|ans|result)[^/]*") ? file : like(file, "output.txt");
    }

    public static InputStream resource(String name) {
        try {
            return new FileInputStream(reading(name));
        } catch (FileNotFoundException error) {
            return null;
        }
    }

    private static String nameOf(Object file) {
        boolean isOne = file instanceof String || file instanceof File || file instanceof Path;
        return isOne ? file.toString().replace('\\', '/') : null;
    }

    private static boolean isLocal(String name) {
        return name.indexOf('/') < 0 && name.indexOf(':') < 0;
    }

    @SuppressWarnings("unchecked")
    private static <T> T like(T file, String name) {
        return (T) (file instanceof File ? new File(name) : file instanceof Path ? Paths.get(name) : name);
    }
}
