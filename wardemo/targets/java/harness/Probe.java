package wardemo;

import java.lang.management.ManagementFactory;
import java.util.Scanner;

/** The calls that are put into someone's source, and those at which the recorder stops. */
public final class Probe {
    private static final int FREE_TURNS = 10_000;
    private static final int MOST_TURNS = 5_000_000;
    /** CPU time after the free turns, for loops whose turns are slow. */
    private static final long MOST_NANOSECONDS = 200_000_000;

    /** Which copy of an edited method's body is to run, or 0 for the author's own. */
    public static int edit;
    /** Multiplies the CPU time, for a call that may rightly be slow. */
    static int patience = 1;
    private static int turns;
    private static long deadline;

    private Probe() { }

    /** Ends a call. It is an Error, so that {@code catch (Exception e)} cannot swallow it. */
    static final class Stop extends Error {
        private static final long serialVersionUID = 1;
        final String ending;

        Stop(String ending, String message) {
            super(message);
            this.ending = ending;
        }
    }

    static void startCall() {
        turns = 0;
    }

    /** Starts every loop's body. */
    public static void turn() {
        // An edit often makes a loop endless, and is only tried on a few items.
        if (++turns > (edit == 0 ? MOST_TURNS : FREE_TURNS)) {
            throw endless();
        }
        if (turns >= FREE_TURNS && turns % (FREE_TURNS / 5) == 0) {
            long now = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
            if (turns == FREE_TURNS) {
                deadline = now + MOST_NANOSECONDS * Math.min(patience, 10);
            } else if (now > deadline) {
                throw endless();
            }
        }
    }

    /** Every later turn fails too, even if this error is caught. */
    static Stop endless() {
        turns = MOST_TURNS;
        return new Stop("endless", "it never finished");
    }

    /** Stands in for {@code System.exit}. */
    public static void exit(int status) {
        throw new Stop("refused", "System.exit: the program ends with status " + status);
    }

    /** Stands in for a pause for effect, which thousands of calls could not wait for. */
    public static void sleep(long time, int... finer) throws InterruptedException {
        turn();
    }

    /** Stands in for JOptionPane's, on the console. */
    public static void showMessageDialog(Object parent, Object message, Object... looks) {
        System.out.println(message);
    }

    /** Stands in for JOptionPane's, on the console. */
    public static String showInputDialog(Object first, Object... rest) {
        return new Scanner(System.in).nextLine();
    }

    /** In place of wait(): no other thread will come to wake it. */
    public static void block() throws InterruptedException {
        throw new Stop("input", "it waits for another thread");
    }

    /** Says "run", "item" with its label, "subject", "begin", "store" with a field, or "end". */
    public static void tell(String what, Object object, Object detail) {
        // The recorder has a breakpoint here, and reads the arguments.
    }
}
