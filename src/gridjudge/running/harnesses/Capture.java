package gridjudge;

import java.io.*;

/** Keeps what a case prints. Past the limit it hands that over and ends the JVM, which no program can catch. */
final class Capture extends OutputStream {
    private final ByteArrayOutputStream kept = new ByteArrayOutputStream();
    private final PrintStream replies;
    private final int most;

    Capture(PrintStream replies, int most) {
        this.replies = replies;
        this.most = most;
    }

    @Override public void write(int one) throws IOException {
        write(new byte[] {(byte) one}, 0, 1);
    }

    @Override public void write(byte[] many, int from, int count) throws IOException {
        kept.write(many, from, Math.min(count, most + 1 - kept.size()));
        if (kept.size() > most) {
            reply(0, false);
            Runtime.getRuntime().halt(0);
        }
    }

    /** In one write, so that the reader wakes once. */
    void reply(int status, boolean reusable) throws IOException {
        ByteArrayOutputStream whole = new ByteArrayOutputStream();
        byte[] output = kept.toByteArray();
        whole.write(("ended " + status + " " + output.length + (reusable ? "\n" : " spent\n")).getBytes("US-ASCII"));
        whole.write(output);
        whole.writeTo(replies);
        replies.flush();
    }
}
