package wardemo;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Collection;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Turns one run's objects into plain data, without running any of their code. */
final class Snapshot {
    static final int MOST_CELLS = Integer.getInteger("wardemo.cells", 0);
    private static final int MOST_OBJECTS = Integer.getInteger("wardemo.objects", 0);

    /** An item's label, or {"@": 3}. */
    private final Map<Object, Object> known = new IdentityHashMap<>();
    private final Map<Object, Object> met = new IdentityHashMap<>();
    private final List<Object> waiting = new ArrayList<>();
    /** The caller's variables, which count as fields of an object whose class lacks them. */
    private final Map<Object, Map<String, Object>> lent = new IdentityHashMap<>();

    void lend(Object owner, String name, Object value) {
        lent.computeIfAbsent(owner, key -> new LinkedHashMap<>()).put(name, value);
    }

    Map<String, Object> lent(Object owner) {
        return lent.getOrDefault(owner, Map.of());
    }

    void label(Object item, Object label) {
        known.put(item, label);
    }

    /** The contents of an array or a library's collection, or null for anything else. */
    static List<Object> cells(Object value, int most) {
        List<Object> cells = new ArrayList<>();
        if (value.getClass().isArray()) {
            for (int i = 0; i < Math.min(most, Array.getLength(value)); i++) {
                cells.add(Array.get(value, i));
            }
            return cells;
        }
        if (inheritsStorage(value)) {
            // One that leaves it empty may have nodes of its own.
            Object[] held = ((Collection<?>) value).toArray();
            return held.length == 0 ? null : cells(held, most);
        }
        if (!isCollection(value)) {
            return null;
        }
        Object all = value instanceof Map ? ((Map<?, ?>) value).values() : value;
        return drain(((Collection<?>) all).iterator(), most);
    }

    static List<Object> drain(Iterator<?> items, int most) {
        List<Object> cells = new ArrayList<>();
        while (cells.size() < most && items.hasNext()) {
            cells.add(items.next());
        }
        return cells;
    }

    private static boolean isCollection(Object value) {
        boolean holds = value instanceof Collection || value instanceof Map;
        return holds && !Program.isTheirs(value.getClass());
    }

    /** An abstract collection has no storage: its toArray would call their iterator. */
    private static boolean inheritsStorage(Object value) {
        if (!(value instanceof Collection) || isCollection(value)) {
            return false;
        }
        try {
            Class<?> owner = value.getClass().getMethod("toArray").getDeclaringClass();
            return !Program.isTheirs(owner) && !Modifier.isAbstract(owner.getModifiers());
        } catch (NoSuchMethodException impossible) {
            throw new AssertionError(impossible);
        }
    }

    Object plain(Object value) {
        Object name = value == null ? null : known.get(value);
        if (value == null || name != null && !(name instanceof Map)) {
            return name;
        }
        if (StandIn.numberOf(value) != null) {
            return StandIn.numberOf(value);
        }
        if (value instanceof Optional) {
            return plain(((Optional<?>) value).orElse(null));
        }
        if (value instanceof Enum) {
            return ((Enum<?>) value).name();
        }
        if (Program.isTheirs(value.getClass()) || value.getClass().isArray()
                || isCollection(value)) {
            if (name == null) {
                name = Json.map("@", known.size());
                known.put(value, name);
            }
            if (met.put(value, value) == null) {
                waiting.add(value);
            }
            return name;
        }
        if (value instanceof CharSequence) {
            CharSequence text = (CharSequence) value;
            return text.subSequence(0, Math.min(text.length(), MOST_CELLS));
        }
        boolean bare = value instanceof Number || value instanceof Boolean;
        return bare || value instanceof Character ? value : "<" + name(value) + ">";
    }

    /** For each object that the roots lead to: its ref, its class and its fields. */
    List<Object> heap(List<Object> roots) throws IllegalAccessException {
        met.clear();
        waiting.clear();
        for (Object root : roots) {
            plain(root);
        }
        List<Object> heap = new ArrayList<>();
        for (int i = 0; i < Math.min(waiting.size(), MOST_OBJECTS); i++) {
            Object object = waiting.get(i);
            heap.add(Json.list(known.get(object), name(object), fields(object)));
        }
        return heap;
    }

    private Map<String, Object> fields(Object object) throws IllegalAccessException {
        Map<String, Object> fields = new LinkedHashMap<>();
        for (Field field : Program.fields(object.getClass())) {
            fields.put(field.getName(), plain(field.get(object)));
        }
        lent(object).forEach((name, value) -> fields.put(name, plain(value)));
        List<Object> cells = cells(object, MOST_CELLS);
        if (cells != null) {
            for (int i = 0; i < cells.size(); i++) {
                fields.put(String.valueOf(i), plain(cells.get(i)));
            }
            fields.put("#", cells.size());
        }
        return fields;
    }

    private static String name(Object object) {
        String name = object.getClass().getTypeName();
        return name.substring(name.lastIndexOf('.') + 1).replaceAll("\\$(\\d+(?=\\D))?", ".");
    }
}
