package wardemo;

import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Parameter;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Describes one class, without running any of it. */
final class Catalogue {
    private final Class<?> type;
    /** Itself, then its ancestors, then its interfaces. */
    private final List<Class<?>> lineage = new ArrayList<>();
    /** What {@code extends Stack<Card>} makes of the stack's T. */
    private final Map<Type, Type> given = new HashMap<>();

    private Catalogue(Class<?> type) {
        this.type = type;
        for (Class<?> each = type; each != null; each = each.getSuperclass()) {
            lineage.add(each);
            if (each.getGenericSuperclass() instanceof ParameterizedType) {
                Type[] actual = ((ParameterizedType) each.getGenericSuperclass())
                        .getActualTypeArguments();
                for (int i = 0; i < actual.length; i++) {
                    given.put(each.getSuperclass().getTypeParameters()[i], actual[i]);
                }
            }
        }
        for (int i = 0; i < lineage.size(); i++) {
            lineage.addAll(Arrays.asList(lineage.get(i).getInterfaces()));
        }
    }

    static List<Object> describe(Program program) throws ClassNotFoundException {
        List<Object> classes = new ArrayList<>();
        for (String name : program.names) {
            Class<?> type = program.load(name);
            Method around = type.isLocalClass() ? type.getEnclosingMethod() : null;
            boolean inMain = around != null && around.getName().equals("main");
            if ((inMain || type.getCanonicalName() != null) && !type.isEnum()
                    && !type.isSynthetic()) {
                classes.add(new Catalogue(type).description());
            }
        }
        return classes;
    }

    /** Whether it is a constructor whose first argument is the enclosing object. */
    static boolean needsOuter(Executable member) {
        Class<?> owner = member.getDeclaringClass();
        boolean inner = owner.isMemberClass() && !Modifier.isStatic(owner.getModifiers());
        return inner && !(member instanceof Method);
    }

    private Map<String, Object> description() {
        List<Object> bases = new ArrayList<>();
        List<Object> members = new ArrayList<>();
        Set<String> signatures = new HashSet<>();
        for (Class<?> owner : lineage) {
            if (owner != type && owner != Object.class) {
                bases.add(owner.getSimpleName());
            }
            for (Executable each : Program.isTheirs(owner) ? Program.members(owner) : none()) {
                boolean its = each instanceof Method || owner == type;
                if (its && !Modifier.isAbstract(each.getModifiers())) {
                    Map<String, Object> member = member(each);
                    if (signatures.add(member.get("kind") + each.getName() + member.get("types"))) {
                        members.add(member);
                    }
                }
            }
        }
        List<Object> fields = new ArrayList<>();
        for (Field field : Program.fields(type)) {
            fields.add(Json.list(field.getName(), name(field.getGenericType())));
        }
        return Json.map("name", type.getName(), "bases", bases, "members", members,
                "fields", fields, "abstract", Modifier.isAbstract(type.getModifiers()));
    }

    private static List<Executable> none() {
        return List.of();
    }

    private Map<String, Object> member(Executable member) {
        List<Object> names = new ArrayList<>();
        List<Object> types = new ArrayList<>();
        Parameter[] parameters = member.getParameters();
        for (int i = needsOuter(member) ? 1 : 0; i < parameters.length; i++) {
            names.add(parameters[i].getName());
            types.add(name(parameters[i].getParameterizedType()));
        }
        Class<?> owner = member.getDeclaringClass();
        boolean method = member instanceof Method;
        boolean isStatic = Modifier.isStatic(member.getModifiers());
        return Json.map("owner", owner.getName(),
                "number", Program.members(owner).indexOf(member),
                "name", method ? member.getName() : owner.getSimpleName(),
                "names", names, "types", types,
                "kind", !method ? "constructor" : isStatic ? "static" : "method",
                "returns", method ? name(((Method) member).getGenericReturnType()) : "",
                "private", Modifier.isPrivate(member.getModifiers()));
    }

    /** A type variable keeps its name, unless only one of their classes will do for it. */
    private String name(Type declared) {
        if (given.containsKey(declared)) {
            return name(given.get(declared));
        }
        if (declared instanceof TypeVariable) {
            Type bound = ((TypeVariable<?>) declared).getBounds()[0];
            if (bound instanceof Class && Program.isTheirs((Class<?>) bound)) {
                return bound.getTypeName();
            }
        }
        return declared.getTypeName();
    }
}
