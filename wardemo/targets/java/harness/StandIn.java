package wardemo;

import java.lang.invoke.MethodType;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** An item for an interface of theirs that no class implements. Each part of it is its number. */
final class StandIn implements InvocationHandler {
    /** Within a run, one number is one object. */
    private static final Map<List<Object>, Object> MADE = new HashMap<>();

    private final int number;

    private StandIn(int number) {
        this.number = number;
    }

    static void forgetAll() {
        MADE.clear();
    }

    static Object of(Class<?> type, int number) {
        Object item = MADE.computeIfAbsent(List.of(type, number), key -> Proxy.newProxyInstance(
                type.getClassLoader(), new Class<?>[] {type}, new StandIn(number)));
        Probe.tell("item", item, number);
        return item;
    }

    /** Null for any other object. */
    static Integer numberOf(Object item) {
        boolean isProxy = item != null && Proxy.isProxyClass(item.getClass());
        Object handler = isProxy ? Proxy.getInvocationHandler(item) : null;
        return handler instanceof StandIn ? Integer.valueOf(((StandIn) handler).number) : null;
    }

    @Override
    public Object invoke(Object self, Method method, Object[] arguments) {
        String name = method.getName();
        Class<?> result = MethodType.methodType(method.getReturnType()).wrap().returnType();
        Integer other = arguments == null ? null : numberOf(arguments[0]);
        if (name.startsWith("equal") && result == Boolean.class) {
            return other != null && other == number;
        }
        if (name.startsWith("compar") && result == Integer.class && other != null
                && arguments.length == 1) {
            return Integer.compare(number, other);
        }
        if (result == Void.class && arguments == null) {
            System.out.println(number); // it may be how the item is shown
            return null;
        }
        Object part = Arguments.convert(number, result);
        if (arguments == null && result != Boolean.class && result.isInstance(part)) {
            return part;
        }
        // The checker takes this for a wish for other items, and not for a fault.
        throw new ClassCastException("no class implements " + name);
    }
}
