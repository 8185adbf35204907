package wardemo;

import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Parameter;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Scanner;

/** One series of calls. A request is a list: its class and member, then the rest of a Request. */
final class Run {
    private static long calls;

    private final Program program;
    private final Snapshot snapshot = new Snapshot();
    private final List<Object> results = new ArrayList<>();
    private final Map<Object, Object> items = new HashMap<>();
    /** Every result and argument so far. */
    private final List<Object> roots = new ArrayList<>();

    Run(Program program) {
        this.program = program;
        StandIn.forgetAll();
    }

    void perform(List<?> requests, int skip) throws ReflectiveOperationException {
        Probe.tell("run", null, null);
        boolean goesOn = true;
        for (int i = 0; goesOn && i < requests.size(); i++) {
            if (i == Math.max(skip, 1)) {
                Probe.tell("subject", results.get(0), null);
                snapshot.lent(results.get(0)).forEach((name, to) -> Probe.tell("store", to, name));
            }
            goesOn = step((List<?>) requests.get(i), i >= skip);
        }
    }

    /** Makes one call, reports it if it is shown or ends the run, and says whether to go on. */
    private boolean step(List<?> request, boolean shown) throws ReflectiveOperationException {
        List<Object> arguments = new ArrayList<>();
        Object result = null;
        Throwable error = null;
        Probe.startCall();
        Console.take();
        Driver.running = ++calls;
        try {
            result = call(request, arguments, shown);
        } catch (InvocationTargetException thrown) {
            error = thrown.getCause();
        } catch (RuntimeException | Error thrown) {
            error = thrown;
        }
        Failure failure = error == null ? null : new Failure(error);
        if (shown) {
            Probe.tell("end", null, failure == null ? null : failure.text);
        }
        Driver.running = 0;
        results.add(result);
        roots.add(result);
        boolean last = failure != null && (results.size() == 1 || failure.isEndless());
        if (shown || last) {
            report(arguments, failure);
        }
        return !last;
    }

    private void report(List<Object> arguments, Failure failure) throws IllegalAccessException {
        List<Object> heap;
        try {
            heap = snapshot.heap(roots);
        } catch (LinkageError unloadable) {
            heap = List.of(); // a static initializer has failed, which the failure tells
        }
        List<Object> plain = new ArrayList<>();
        for (Object argument : arguments) {
            plain.add(snapshot.plain(argument));
        }
        Driver.send(Json.list(snapshot.plain(results.get(results.size() - 1)), heap,
                snapshot.plain(results.get(0)), plain, Console.take(),
                failure == null ? null : failure.report()));
    }

    private Object call(List<?> request, List<Object> arguments, boolean shown)
            throws ReflectiveOperationException {
        Class<?> owner = program.load((String) request.get(0));
        Executable member = Program.members(owner).get((Integer) request.get(1));
        Parameter[] parameters = member.getParameters();
        List<Object> all = new ArrayList<>();
        if (Catalogue.needsOuter(member)) {
            all.add(outer(owner.getEnclosingClass()));
        }
        List<?> given = (List<?>) request.get(2);
        for (Object each : given) {
            int first = each instanceof Map ? given.indexOf(each) : arguments.size();
            Object made = first < arguments.size() ? arguments.get(first) : value(each);
            Parameter parameter = parameters[all.size()];
            Object argument = Arguments.convert(made, parameter.getParameterizedType());
            all.add(argument);
            arguments.add(argument);
            roots.add(argument);
        }
        boolean hasThis = member instanceof Method && !Modifier.isStatic(member.getModifiers());
        Object on = hasThis ? value(request.get(3)) : null;
        if (request.get(10) != null) {
            on = ((Method) member).invoke(on);
            member = walked(on, (Integer) request.get(10));
        }
        Console.offer((String) request.get(6));
        if (shown) {
            Probe.tell("begin", null, null);
        }
        Object result = member instanceof Method ? ((Method) member).invoke(on, all.toArray())
                : ((Constructor<?>) member).newInstance(all.toArray());
        if (!"".equals(request.get(6))) {
            renewScanners(owner, hasThis ? on : result);
        }
        for (Map.Entry<?, ?> field : ((Map<?, ?>) request.get(7)).entrySet()) {
            Object held = value(field.getValue());
            set(result, field.getKey(), held);
            if (!"".equals(request.get(9)) && owner.isInstance(held)) {
                set(held, request.get(9), result);
            }
        }
        if (!"".equals(request.get(8))) {
            set(results.get(0), request.get(8), result);
            if (shown) {
                Probe.tell("store", result, request.get(8));
            }
        }
        if (request.get(4) != null && result != null) {
            items.put(request.get(4), result);
            snapshot.label(result, request.get(4));
            Probe.tell("item", result, request.get(4));
        }
        // A copy is judged by its links, since its iterator may be what is wrong.
        boolean isCopy = result != null && on != null && result != on
                && result.getClass() == on.getClass() && !(result instanceof Iterator);
        return (Boolean) request.get(5) && !isCopy ? drained(result) : result;
    }

    /** A nextInt leaves the end of its line, which in the whole program a menu would take. */
    private static void renewScanners(Class<?> owner, Object on) throws IllegalAccessException {
        for (Field field : Program.fields(owner)) {
            boolean isOpen = Program.isStatic(field) ? !Modifier.isFinal(field.getModifiers())
                    : owner.isInstance(on);
            if (isOpen && field.get(on) instanceof Scanner) {
                field.set(on, new Scanner(System.in));
            }
        }
    }

    private void set(Object owner, Object name, Object value) throws IllegalAccessException {
        for (Field field : Program.fields(owner.getClass())) {
            if (field.getName().equals(name)) {
                field.set(owner, Arguments.convert(value, field.getGenericType()));
                return;
            }
        }
        snapshot.lend(owner, (String) name, value);
    }

    private static Object drained(Object result) throws ReflectiveOperationException {
        Object items = result instanceof Iterable ? ((Iterable<?>) result).iterator() : result;
        if (items instanceof Iterator) {
            return Snapshot.drain((Iterator<?>) items, Snapshot.MOST_CELLS);
        }
        // A course may have an iterator of its own, with the usual two methods by any name.
        Method hasNext = named("(has|have|hay|tiene|tem)_?(next|more|sig|prox).*", items);
        Method next = named("(get_?)?(next|siguiente|proximo)_?(element|item|value)?", items);
        if (hasNext == null || next == null) {
            return result;
        }
        List<Object> cells = new ArrayList<>();
        while (cells.size() < Snapshot.MOST_CELLS && Boolean.TRUE.equals(hasNext.invoke(items))) {
            cells.add(next.invoke(items));
        }
        return cells;
    }

    /** Takes an iterator just past the item at this index, and gives its `remove`. */
    private static Method walked(Object iterator, int index) throws ReflectiveOperationException {
        Method next = named("next", iterator);
        Method remove = named("remove", iterator);
        if (next == null || remove == null) {
            throw new IllegalArgumentException("this iterator cannot remove"); // not their fault
        }
        for (int i = 0; i <= index; i++) {
            next.invoke(iterator);
        }
        return remove;
    }

    private static Method named(String pattern, Object owner) {
        Class<?> type = owner == null ? null : owner.getClass();
        for (Executable each : Program.isTheirs(type) ? Program.members(type) : List.<Method>of()) {
            if (each instanceof Method && each.getName().matches("(?i)" + pattern)
                    && each.getParameterCount() == 0) {
                return (Method) each;
            }
        }
        return null;
    }

    /** Plain, or a list, or {"make": request}, {"seed": n} or {"at": call, "path": fields}. */
    private Object value(Object argument) throws ReflectiveOperationException {
        if (argument instanceof List) {
            Arguments.Cells cells = new Arguments.Cells();
            for (Object each : (List<?>) argument) {
                cells.add(value(each));
            }
            return cells;
        }
        if (!(argument instanceof Map)) {
            return argument;
        }
        Map<?, ?> map = (Map<?, ?>) argument;
        if (map.containsKey("seed")) {
            return new Random((Integer) map.get("seed"));
        }
        if (map.containsKey("make")) {
            List<?> request = (List<?>) map.get("make");
            Object item = items.get(request.get(4));
            return item != null ? item : call(request, new ArrayList<>(), false);
        }
        Object object = results.get((Integer) map.get("at"));
        for (Object name : (List<?>) map.get("path")) {
            object = object == null ? null : follow(object, (String) name);
        }
        return object;
    }

    private Object follow(Object object, String name) throws IllegalAccessException {
        List<Object> cells = Snapshot.cells(object, Snapshot.MOST_CELLS);
        if (cells != null && Character.isDigit(name.charAt(0))) {
            return Integer.parseInt(name) < cells.size() ? cells.get(Integer.parseInt(name)) : null;
        }
        Object found = snapshot.lent(object).get(name);
        for (Field field : Program.fields(object.getClass())) {
            found = field.getName().equals(name) ? field.get(object) : found;
        }
        return found;
    }

    /** For an inner class's constructor: an object of this run, or else a new one. */
    private Object outer(Class<?> type) throws ReflectiveOperationException {
        for (Object root : roots) {
            if (type.isInstance(root)) {
                return root;
            }
        }
        for (Executable member : Program.members(type)) {
            int unseen = Catalogue.needsOuter(member) ? 1 : 0;
            if (member instanceof Constructor && member.getParameterCount() == unseen) {
                Object[] arguments = new Object[unseen];
                if (unseen == 1) {
                    arguments[0] = outer(type.getEnclosingClass());
                }
                return ((Constructor<?>) member).newInstance(arguments);
            }
        }
        throw new IllegalArgumentException(type.getName() + " has no plain constructor");
    }
}
