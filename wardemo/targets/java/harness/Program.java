package wardemo;

import java.io.File;
import java.io.IOException;
import java.lang.reflect.Array;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Scanner;
import java.util.Set;
import java.util.TreeMap;

/** Classes that were compiled together. It can put their static fields back as they began. */
final class Program {
    /** Its classes' binary names. */
    final List<String> names = new ArrayList<>();
    final File folder;
    /** The classes with static fields that any run has needed. */
    private final Set<String> stateful = new LinkedHashSet<>();
    private int saved;
    /** What a Scanner has read cannot be put back, and a read that is stopped breaks it. */
    private boolean keepsAScanner;
    /** Each is an object, a field of it or null for its contents, and the value to put back. */
    private final List<Object[]> undo = new ArrayList<>();
    private Loader loader = new Loader();

    Program(File folder) {
        this.folder = folder;
        list(folder, "");
    }

    private void list(File inside, String prefix) {
        for (File file : inside.listFiles()) {
            if (file.isDirectory()) {
                list(file, prefix + file.getName() + ".");
            } else if (file.getName().endsWith(".class")) {
                names.add(prefix + file.getName().substring(0, file.getName().lastIndexOf('.')));
            }
        }
    }

    final class Loader extends ClassLoader {
        private final Map<Class<?>, List<Executable>> members = new HashMap<>();
        private final Map<Class<?>, List<Field>> fields = new HashMap<>();

        @Override
        protected Class<?> findClass(String name) throws ClassNotFoundException {
            try {
                File file = new File(folder, name.replace('.', '/') + ".class");
                byte[] code = Files.readAllBytes(file.toPath());
                return defineClass(name, code, 0, code.length);
            } catch (IOException missing) {
                throw new ClassNotFoundException(name);
            }
        }

        Class<?> loaded(String name) {
            return findLoadedClass(name);
        }
    }

    static boolean isTheirs(Class<?> type) {
        return type != null && !type.isArray() && type.getClassLoader() instanceof Loader;
    }

    Class<?> load(String name) throws ClassNotFoundException {
        return Class.forName(name, false, loader);
    }

    /** Its own constructors and methods, in an order that is the same in every JVM. */
    static List<Executable> members(Class<?> type) {
        Map<Class<?>, List<Executable>> known = ((Loader) type.getClassLoader()).members;
        if (!known.containsKey(type)) {
            List<Executable> all = new ArrayList<>(Arrays.asList(type.getDeclaredConstructors()));
            all.addAll(Arrays.asList(type.getDeclaredMethods()));
            Map<String, Executable> sorted = new TreeMap<>();
            for (Executable member : all) {
                if (!member.isSynthetic() && member.trySetAccessible()) {
                    sorted.put(member.toString(), member);
                }
            }
            known.put(type, new ArrayList<>(sorted.values()));
        }
        return known.get(type);
    }

    /** With those that it inherits from their classes, and without constants. */
    static List<Field> fields(Class<?> type) {
        if (!isTheirs(type) || type.isEnum()) {
            return List.of();
        }
        Map<Class<?>, List<Field>> known = ((Loader) type.getClassLoader()).fields;
        if (!known.containsKey(type)) {
            List<Field> all = new ArrayList<>(fields(type.getSuperclass()));
            for (Field field : type.getDeclaredFields()) {
                boolean fixed = isStatic(field) && Modifier.isFinal(field.getModifiers());
                boolean plain = field.getType().isPrimitive() || field.getType() == String.class;
                if (!field.isSynthetic() && !(fixed && plain) && field.trySetAccessible()) {
                    all.add(field);
                }
            }
            known.put(type, all);
        }
        return known.get(type);
    }

    static boolean isStatic(Field field) {
        return Modifier.isStatic(field.getModifiers());
    }

    /** Loading again for every run would be simpler, and several times slower. */
    void reset(boolean fresh) throws ReflectiveOperationException {
        for (String name : names) {
            for (Field field : fields(loader.loaded(name))) {
                if (isStatic(field)) {
                    stateful.add(name);
                }
            }
        }
        if ((Console.wasRead() && keepsAScanner) || fresh || saved < stateful.size()) {
            reload();
        }
        for (Object[] change : undo) {
            restore(change[0], (Field) change[1], change[2]);
        }
    }

    private void reload() throws ReflectiveOperationException {
        loader = new Loader();
        undo.clear();
        saved = stateful.size();
        Map<Object, Object> seen = new IdentityHashMap<>();
        for (String name : stateful) {
            try {
                Probe.startCall();
                for (Field field : fields(load(name))) {
                    if (isStatic(field)) {
                        save(null, field, seen);
                    }
                }
            } catch (Error failed) {
                continue; // the run that needs this class will meet the failure itself
            }
        }
    }

    private void save(Object owner, Field field, Map<Object, Object> seen)
            throws IllegalAccessException {
        Object value = field.get(owner);
        keepsAScanner |= value instanceof Scanner;
        if (!Modifier.isFinal(field.getModifiers())) {
            undo.add(new Object[] {owner, field, value});
        }
        if (value == null || seen.put(value, value) != null) {
            return;
        }
        List<Object> cells = Snapshot.cells(value, Integer.MAX_VALUE);
        if (cells != null) {
            undo.add(new Object[] {value, null, cells});
        }
        for (Field each : fields(value.getClass())) {
            if (!isStatic(each)) {
                save(value, each, seen);
            }
        }
    }

    @SuppressWarnings("unchecked")
    private static void restore(Object owner, Field field, Object value)
            throws IllegalAccessException {
        if (field != null) {
            field.set(owner, value);
        } else if (owner.getClass().isArray()) {
            for (int i = 0; i < Array.getLength(owner); i++) {
                Array.set(owner, i, ((List<?>) value).get(i));
            }
        } else if (owner instanceof Collection
                && !Arrays.equals(((Collection<?>) owner).toArray(), ((List<?>) value).toArray())) {
            ((Collection<?>) owner).clear();
            ((Collection<Object>) owner).addAll((List<?>) value);
        }
    }
}
