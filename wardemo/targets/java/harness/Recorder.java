package wardemo;

import com.sun.jdi.AbsentInformationException;
import com.sun.jdi.Bootstrap;
import com.sun.jdi.Field;
import com.sun.jdi.IncompatibleThreadStateException;
import com.sun.jdi.Location;
import com.sun.jdi.Method;
import com.sun.jdi.ObjectReference;
import com.sun.jdi.ReferenceType;
import com.sun.jdi.StackFrame;
import com.sun.jdi.StringReference;
import com.sun.jdi.VMDisconnectedException;
import com.sun.jdi.Value;
import com.sun.jdi.VirtualMachine;
import com.sun.jdi.connect.Connector;
import com.sun.jdi.connect.ListeningConnector;
import com.sun.jdi.event.BreakpointEvent;
import com.sun.jdi.event.ClassPrepareEvent;
import com.sun.jdi.event.Event;
import com.sun.jdi.event.EventSet;
import com.sun.jdi.event.ExceptionEvent;
import com.sun.jdi.event.LocatableEvent;
import com.sun.jdi.event.MethodEntryEvent;
import com.sun.jdi.event.MethodExitEvent;
import com.sun.jdi.event.ModificationWatchpointEvent;
import com.sun.jdi.request.ClassPrepareRequest;
import com.sun.jdi.request.EventRequest;
import com.sun.jdi.request.EventRequestManager;
import com.sun.jdi.request.MethodEntryRequest;
import com.sun.jdi.request.MethodExitRequest;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Scanner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A debugger that prints what another JVM does, one JSON list a line, for tracing.py to read.
 * It prints the port that it listens on first. Its argument is the most events for one call.
 */
public final class Recorder {
    private static final String[] LIBRARIES = {"java.", "javax.", "jdk.", "sun.", "com.sun."};
    private static final String PROBE = "wardemo.Probe";
    /** The instructions invokeinterface, with no arguments, and ifeq. */
    private static final Pattern HAS_NEXT = Pattern.compile("(?s)\\xB9..\\x01\\x00\\x99");
    private static final char GOTO = 0xA7;
    private static final int GOTO_LENGTH = 3;

    private final VirtualMachine vm;
    private final EventRequestManager manager;
    private final int mostEvents;
    private Mirrors mirrors;
    private EventRequest told;
    /** These slow all code, so they are on only from "begin" to "end". */
    private final List<EventRequest> everywhere;
    /** These are slow to switch, so they stay on until the run ends. */
    private final List<EventRequest> inTheirCode = new ArrayList<>();
    private boolean watching;
    private boolean recording;
    private int events;

    private Recorder(VirtualMachine vm, int mostEvents) {
        this.vm = vm;
        this.mostEvents = mostEvents;
        manager = vm.eventRequestManager();
        ClassPrepareRequest classes = manager.createClassPrepareRequest();
        MethodEntryRequest entries = manager.createMethodEntryRequest();
        MethodExitRequest exits = manager.createMethodExitRequest();
        for (String library : LIBRARIES) {
            classes.addClassExclusionFilter(library + "*");
            entries.addClassExclusionFilter(library + "*");
            exits.addClassExclusionFilter(library + "*");
        }
        entries.addClassExclusionFilter("wardemo.*");
        exits.addClassExclusionFilter("wardemo.*");
        classes.enable();
        EventRequest errors = manager.createExceptionRequest(null, true, true);
        everywhere = List.of(entries, exits, errors);
    }

    public static void main(String[] arguments) throws Exception {
        // It ends with its parent, even while it waits for the other JVM.
        Thread orphaned = new Thread(() -> System.exit(new Scanner(System.in).hasNext() ? 1 : 0));
        orphaned.setDaemon(true);
        orphaned.start();
        for (ListeningConnector each : Bootstrap.virtualMachineManager().listeningConnectors()) {
            if (each.name().equals("com.sun.jdi.SocketListen")) {
                Map<String, Connector.Argument> settings = each.defaultArguments();
                settings.get("localAddress").setValue("127.0.0.1");
                settings.get("timeout").setValue("120000");
                String address = each.startListening(settings);
                System.out.println(address.substring(address.lastIndexOf(':') + 1));
                VirtualMachine vm = each.accept(settings);
                each.stopListening(settings);
                new Recorder(vm, Integer.parseInt(arguments[0])).run();
            }
        }
    }

    static boolean isTheirs(ReferenceType type) {
        for (String library : LIBRARIES) {
            if (type.name().startsWith(library)) {
                return false;
            }
        }
        return !type.name().startsWith("wardemo.")
                && !type.name().matches(".*[$]([$]Lambda|Proxy).*");
    }

    static void print(Object... event) {
        System.out.println(Json.write(Json.list(event)));
    }

    private void run() throws Exception {
        try {
            while (true) {
                EventSet set = vm.eventQueue().remove();
                for (Event event : set) {
                    handle(event);
                }
                if (recording && events > mostEvents) {
                    record(false, false);
                    print("cut");
                }
                set.resume();
            }
        } catch (VMDisconnectedException ended) {
            return;
        }
    }

    private void handle(Event event) throws Exception {
        if (event instanceof ClassPrepareEvent) {
            watch(((ClassPrepareEvent) event).referenceType());
        } else if (event.request() != null && event.request() == told) {
            heed(((LocatableEvent) event).thread().frame(0).getArgumentValues());
        } else if (!recording) {
            return;
        } else if (event instanceof ModificationWatchpointEvent) {
            ModificationWatchpointEvent write = (ModificationWatchpointEvent) event;
            mirrors.write(write.object(), write.field(), write.valueToBe());
        } else if (event instanceof ExceptionEvent) {
            ObjectReference error = ((ExceptionEvent) event).exception();
            Location handler = ((ExceptionEvent) event).catchLocation();
            boolean caught = handler != null && isTheirs(handler.declaringType());
            print("throw", Mirrors.describe(error), caught);
        } else if (event instanceof LocatableEvent) {
            events++;
            stopAt((LocatableEvent) event);
        }
    }

    private void stopAt(LocatableEvent event)
            throws IncompatibleThreadStateException, AbsentInformationException {
        Location at = event.location();
        Method method = at.method();
        boolean probe = method.declaringType().name().equals(PROBE);
        StackFrame frame = event.thread().frame(probe ? 1 : 0);
        Method running = frame.location().method();
        if (running.isSynthetic() || !isTheirs(running.declaringType())) {
            return;
        }
        if (event instanceof MethodEntryEvent && method.isConstructor()) {
            mirrors.made(frame.thisObject());
        }
        Map<String, Object> variables = mirrors.variables(frame);
        mirrors.compareArrays();
        int depth = event.thread().frameCount();
        if (probe) {
            print("turn", depth - 1, variables);
        } else if (event instanceof MethodExitEvent) {
            print("exit", depth, variables, mirrors.plain(((MethodExitEvent) event).returnValue()));
        } else {
            String kind = event instanceof BreakpointEvent ? "line" : "enter";
            print(kind, depth, at.sourcePath(), method.name(), at.lineNumber(), variables);
        }
    }

    private void heed(List<Value> arguments) {
        String what = ((StringReference) arguments.get(0)).value();
        if (what.equals("run")) {
            record(false, false);
            mirrors = new Mirrors();
            print(what);
        } else if (what.equals("item")) {
            mirrors.label((ObjectReference) arguments.get(1), arguments.get(2));
        } else if (what.equals("subject")) {
            mirrors.subject((ObjectReference) arguments.get(1));
        } else if (what.equals("store")) {
            print(what, mirrors.plain(arguments.get(2)), mirrors.plain(arguments.get(1)));
        } else {
            boolean begins = what.equals("begin");
            record(begins, begins || watching);
            print(what, mirrors.plain(arguments.get(2)));
        }
    }

    private void record(boolean on, boolean watch) {
        recording = on;
        watching = watch;
        events = 0;
        everywhere.forEach(request -> request.setEnabled(on));
        inTheirCode.forEach(request -> request.setEnabled(watch));
    }

    private void watch(ReferenceType type) throws AbsentInformationException {
        if (type.name().equals(PROBE)) {
            told = manager.createBreakpointRequest(type.methodsByName("tell").get(0).location());
            told.enable();
            add(manager.createBreakpointRequest(type.methodsByName("turn").get(0).location()));
        } else if (isTheirs(type)) {
            for (Field field : type.fields()) {
                if (!field.isSynthetic()) {
                    add(manager.createModificationWatchpointRequest(field));
                }
            }
            for (Method method : type.methods()) {
                for (Location line : stops(method)) {
                    add(manager.createBreakpointRequest(line));
                }
            }
        }
    }

    /** The start of each line, and each hasNext(): a for-each loop returns to mid-line. */
    private static List<Location> stops(Method method) throws AbsentInformationException {
        List<Location> stops = new ArrayList<>(method.allLineLocations());
        String code = new String(method.bytecodes(), StandardCharsets.ISO_8859_1);
        stops.replaceAll(start -> pastAnyJump(start, code));
        for (Matcher found = HAS_NEXT.matcher(code); found.find();) {
            stops.add(method.locationOfCodeIndex(found.start()));
        }
        return stops;
    }

    /** An else-if's line may start with the jump that ends the branch before it. */
    private static Location pastAnyJump(Location start, String code) {
        int index = (int) start.codeIndex();
        if (code.charAt(index) != GOTO || index + GOTO_LENGTH >= code.length()) {
            return start;
        }
        Location next = start.method().locationOfCodeIndex(index + GOTO_LENGTH);
        return next.lineNumber() == start.lineNumber() ? next : start;
    }

    private void add(EventRequest request) {
        request.setEnabled(watching);
        inTheirCode.add(request);
    }
}
