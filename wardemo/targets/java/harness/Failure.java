package wardemo;

import java.util.List;

/** Why a call did not return. */
final class Failure {
    /** As "IllegalStateException: the stack is empty". */
    final String text;
    private final Throwable error;

    Failure(Throwable thrown) {
        error = thrown instanceof ExceptionInInitializerError ? thrown.getCause() : thrown;
        String message;
        try {
            message = error.getMessage();
        } catch (RuntimeException | Error theirs) {
            message = null;
        }
        String name = error.getClass().getSimpleName();
        String words = message == null || message.isEmpty() ? name : name + ": " + message;
        text = error instanceof Probe.Stop ? message : words;
    }

    boolean isEndless() {
        return "endless".equals(ending());
    }

    /** Null where only the source can tell whether it was thrown on purpose. */
    private String ending() {
        if (error instanceof Probe.Stop) {
            return ((Probe.Stop) error).ending;
        }
        if (error.getClass().getName().equals("java.awt.HeadlessException")) {
            return "input";
        }
        boolean asked = Program.isTheirs(error.getClass()) || error instanceof AssertionError;
        // The JVM's own has no message.
        asked |= error instanceof StackOverflowError && text.contains(":");
        return asked ? "refused" : error instanceof VirtualMachineError ? "endless" : null;
    }

    /** The ending, the text, and the last of their lines: its class, file and number. */
    List<Object> report() {
        String ending = ending();
        for (StackTraceElement frame : error.getStackTrace()) {
            if (frame.getClassName().equals("java.util.Objects")) {
                ending = "refused"; // as by checkIndex, if they called it themselves
            } else if (frame.getModuleName() == null && frame.getLineNumber() > 0
                    && !frame.getClassName().startsWith("wardemo.")) {
                return Json.list(ending, text,
                        frame.getClassName(), frame.getFileName(), frame.getLineNumber());
            } else {
                ending = ending();
            }
        }
        return Json.list(ending, text, "", "", 0);
    }
}
