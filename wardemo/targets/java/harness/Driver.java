package wardemo;

import java.io.BufferedReader;
import java.io.File;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.LockSupport;

/**
 * Runs someone's classes for target.py. Its arguments are the folders that they were compiled to.
 * A request is a line of JSON, and so is each part of the answer; an empty line ends a run.
 */
public final class Driver {
    /** For what no loop counter can stop, such as a wait or a vast recursion. */
    private static final long MOST_MILLISECONDS = 4_000;
    private static final long GLANCE = 100;
    private static final int STUCK = 86;

    /** The number of the call that is running, or 0. */
    static volatile long running;

    private static final PrintStream PIPE = System.out;
    private static final List<Program> PROGRAMS = new ArrayList<>();

    private Driver() { }

    public static void main(String[] folders) throws Exception {
        BufferedReader requests = new BufferedReader(new InputStreamReader(System.in));
        Console.install();
        for (String folder : folders) {
            PROGRAMS.add(new Program(new File(folder)));
        }
        Thread main = Thread.currentThread();
        new Thread() {
            @Override
            public void run() {
                watch(main);
            }
        }.start();
        try {
            for (String line = requests.readLine(); line != null; line = requests.readLine()) {
                answer((List<?>) Json.read(line));
            }
        } finally {
            halt(0);
        }
    }

    static void send(Object part) {
        PIPE.println(Json.write(part));
    }

    private static void answer(List<?> request) throws Exception {
        if (request.get(0).equals("describe")) {
            for (Program program : PROGRAMS) {
                send(Catalogue.describe(new Program(program.folder)));
            }
            PIPE.println();
            return;
        }
        if (request.get(0).equals("add")) {
            PROGRAMS.add(new Program(new File((String) request.get(1))));
            PIPE.println();
            return;
        }
        for (Object each : (List<?>) request.get(1)) {
            List<?> run = (List<?>) each;
            List<?> version = (List<?>) run.get(0);
            Program program = PROGRAMS.get((Integer) version.get(0));
            Probe.edit = (Integer) version.get(1);
            Probe.patience = (Integer) run.get(4);
            program.reset((Boolean) run.get(3));
            new Run(program).perform((List<?>) run.get(1), (Integer) run.get(2));
            PIPE.println();
        }
    }

    /** Counts CPU time and time asleep, so that neither a busy machine nor a debugger matters. */
    private static void watch(Thread main) {
        long call = 0;
        long start = 0;
        long asleep = 0;
        long spent = 0;
        while (spent < MOST_MILLISECONDS && !PIPE.checkError()) {
            LockSupport.parkNanos(GLANCE * 1_000_000);
            if (running == 0 || running != call) {
                call = running;
                start = 0;
                asleep = 0;
                spent = 0;
                continue;
            }
            Duration used = ProcessHandle.current().info().totalCpuDuration().orElse(Duration.ZERO);
            start = start == 0 ? used.toMillis() : start;
            asleep += main.getState() == Thread.State.RUNNABLE ? 0 : GLANCE;
            spent = used.toMillis() - start + asleep;
        }
        halt(STUCK);
    }

    private static void halt(int status) {
        PIPE.flush();
        ProcessHandle.current().descendants().forEach(ProcessHandle::destroyForcibly);
        Runtime.getRuntime().halt(status);
    }
}
