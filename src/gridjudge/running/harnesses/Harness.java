package gridjudge;

import java.io.*;
import java.lang.reflect.Method;
import java.nio.charset.StandardCharsets;
import java.nio.file.*;
import java.util.*;
import java.util.zip.*;

/** Harness ARCHIVE FUNCTION once|serve: runs a compiled solution once, or once for every line that it is sent. */
public final class Harness {
    private static final long STACK_BYTES = 64L << 20;
    private static final int REPLY_BYTES = 24;
    private static final Map<String, byte[]> CLASSES = new LinkedHashMap<>();
    private static final class Exit extends Error {}

    private static String function;
    private static boolean serving;
    private static byte[] reserve;  // given up to report a full heap
    private static volatile int status;
    private static volatile boolean exited;

    public static void main(String[] args) throws Exception {
        try (ZipFile archive = new ZipFile(args[0])) {
            for (ZipEntry entry : Collections.list(archive.entries())) {
                byte[] code = new byte[(int) entry.getSize()];
                new DataInputStream(archive.getInputStream(entry)).readFully(code);
                CLASSES.put(entry.getName(), code);
            }
        }
        function = args[1];
        serving = args[2].equals("serve");
        if (serving) serve();
        else runCase();
        System.exit(status);
    }

    /** Stands in for System.exit. In a warm JVM it ends the case alone, and nothing printed later counts. */
    public static void exit(int code) {
        if (!serving) System.exit(code);
        if (!exited) status = code & 255;
        exited = true;
        System.out.close();
        throw new Exit();
    }

    private static void serve() throws Exception {
        InputStream requests = System.in;
        PrintStream replies = System.out;
        Properties properties = System.getProperties();
        while (requests.read() >= 0) {
            reply(replies, "started 0");
            System.setProperties((Properties) properties.clone());
            boolean clean;
            try (InputStream in = new BufferedInputStream(new FileInputStream("../stdin"));
                 PrintStream out = new PrintStream(function.isEmpty() ? new FileOutputStream("../stdout") : nowhere())) {
                System.setIn(in);
                System.setOut(out);
                System.setErr(new PrintStream(nowhere()));
                clean = runCase();
            }
            reply(replies, "ended " + status + (clean ? "" : " spent"));
        }
    }

    private static OutputStream nowhere() {
        return new OutputStream() {
            @Override public void write(int one) {}
            @Override public void write(byte[] many, int from, int count) {}
        };
    }

    private static void reply(PrintStream replies, String words) {
        byte[] padded = new byte[REPLY_BYTES];
        Arrays.fill(padded, (byte) ' ');
        System.arraycopy(words.getBytes(StandardCharsets.US_ASCII), 0, padded, 0, words.length());
        replies.write(padded, 0, padded.length);
        replies.flush();
    }

    /** Returns false if a thread of the solution is still running, so that this JVM cannot be used again. */
    private static boolean runCase() throws InterruptedException {
        status = 0;
        exited = false;
        if (reserve == null) reserve = new byte[1 << 20];
        ThreadGroup threads = Thread.currentThread().getThreadGroup();
        int before = threads.activeCount();
        Thread main = new Thread(threads, new Runnable() {
            @Override public void run() {
                try {
                    callSolution();
                } catch (Throwable thrown) {
                    if (!exited) reportCrash(thrown);
                }
            }
        }, "main", STACK_BYTES);
        main.start();
        main.join();
        while (!exited && joinAnother(threads)) continue;
        System.out.flush();
        return threads.activeCount() <= before;
    }

    private static boolean joinAnother(ThreadGroup group) throws InterruptedException {
        Thread[] threads = new Thread[group.activeCount() + 1];
        group.enumerate(threads);
        for (Thread thread : threads)
            if (thread != null && thread != Thread.currentThread() && !thread.isDaemon()) {
                thread.join(20);
                return true;
            }
        return false;
    }

    private static void callSolution() throws Exception {
        Method method = Entry.find(CLASSES, function);
        Class<?>[] types = method.getParameterTypes();
        Object[] arguments = new Object[types.length];
        if (function.isEmpty()) {
            Arrays.fill(arguments, new String[0]);
            Entry.call(method, arguments);
            return;
        }
        Values given = new Values(new String(Files.readAllBytes(Paths.get("../stdin")), StandardCharsets.UTF_8));
        for (int i = 0; i < types.length; i++) arguments[i] = given.read(types[i]);
        save("result", Values.write(Entry.call(method, arguments)));
    }

    private static void reportCrash(Throwable thrown) {
        status = 1;
        reserve = null;
        while (thrown.getCause() != null) thrown = thrown.getCause();
        String line = "";
        for (StackTraceElement frame : thrown.getStackTrace())
            if (line.isEmpty() && CLASSES.containsKey(frame.getClassName())) line = String.valueOf(frame.getLineNumber());
        String kind = thrown instanceof OutOfMemoryError ? "memory" : "";
        String message = thrown.getMessage() == null ? "" : thrown.getMessage();
        save("crash", kind + "\n" + thrown.getClass().getSimpleName() + "\n" + line + "\n" + message);
    }

    private static void save(String name, String text) {
        try (OutputStream file = new FileOutputStream("../" + name)) {
            file.write(text.getBytes(StandardCharsets.UTF_8));
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
    }
}
