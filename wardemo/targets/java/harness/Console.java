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
    private static int written;
    private static boolean wasRead;
    private static ByteBuffer keys = ByteBuffer.allocate(0);

    static void install() {
        System.setOut(new PrintStream(new Console(), true, StandardCharsets.UTF_8));
        System.setErr(System.out);
        System.setIn(new InputStream() {
            @Override
            public int read() {
                wasRead = true;
                if (!keys.hasRemaining()) {
                    throw new Probe.Stop("input", "it waits for the keyboard");
                }
                return keys.get() & 0xff;
            }

            /** A line at a time, so that a Scanner keeps nothing for a later call. */
            @Override
            public int read(byte[] into, int start, int most) {
                int count = 0;
                while (count < most && (count == 0 || into[start + count - 1] != '\n')) {
                    into[start + count++] = (byte) read();
                }
                return count;
            }
        });
    }

    /** The lines that wait at the keyboard. A read past them stops the call. */
    static void offer(String typed) {
        keys = ByteBuffer.wrap(typed.getBytes(StandardCharsets.UTF_8));
    }

    /** Whether the keyboard has been read since the last call of this. */
    static boolean wasRead() {
        boolean was = wasRead;
        wasRead = false;
        return was;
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
