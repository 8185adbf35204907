package wardemo;

import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;

/** The screen and keyboard that someone's code gets, which keep it off the pipe. */
final class Console extends OutputStream {
    private static final int KEPT = 2_000;
    private static final int ENDLESS = 2_000_000;
    private static final ByteArrayOutputStream START = new ByteArrayOutputStream();
    private static final int MOST_TYPED = 4;
    private static int written;
    private static ByteBuffer line = ByteBuffer.allocate(0);
    private static int linesLeft;

    static void install() {
        System.setOut(new PrintStream(new Console(), true, StandardCharsets.UTF_8));
        System.setErr(System.out);
        System.setIn(new InputStream() {
            @Override
            public int read() {
                if (!line.hasRemaining()) {
                    if (linesLeft-- <= 0) {
                        throw new Probe.Stop("input", "it waits for the keyboard");
                    }
                    line.rewind();
                }
                return line.get() & 0xff;
            }

            /** A line at a time, so that a Scanner keeps nothing for a later call. */
            @Override
            public int read(byte[] into, int start, int most) {
                int count = 0;
                while (count < most && (count == 0 || line.hasRemaining())) {
                    into[start + count++] = (byte) read();
                }
                return count;
            }
        });
    }

    /** What the next few reads of the keyboard get. With "", a read stops the call. */
    static void offer(String typed) {
        line = ByteBuffer.wrap((typed + "\n").getBytes(StandardCharsets.UTF_8));
        line.position(line.limit());
        linesLeft = typed.isEmpty() ? 0 : MOST_TYPED;
    }

    /** The start of what has been printed since the last call of this. */
    static String take() {
        String printed = START.toString(StandardCharsets.UTF_8);
        START.reset();
        written = 0;
        return printed;
    }

    @Override
    public void write(int oneByte) {
        write(new byte[] {(byte) oneByte}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) {
        START.write(bytes, offset, Math.min(length, KEPT - START.size()));
        written += length;
        if (written > ENDLESS) {
            // Not thrown: that would leave text in the stream's buffers for the next call.
            Probe.endless();
        }
    }
}
