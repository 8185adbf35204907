package wardemo;

import java.lang.invoke.MethodType;
import java.lang.reflect.Array;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.LocalDate;
import java.time.LocalTime;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.Date;
import java.util.LinkedHashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.Scanner;
import java.util.Stack;

/** Makes a number or a list into whatever type a parameter takes. */
final class Arguments {
    private Arguments() { }

    /** A list that is still to be given a type. */
    static final class Cells extends ArrayList<Object> {
        private static final long serialVersionUID = 1;
    }

    static Object convert(Object value, Type wanted) {
        Class<?> type = erased(wanted);
        if (value instanceof Cells) {
            return type.isArray() ? array((Cells) value, type) : collection((Cells) value, wanted);
        }
        if (type == Scanner.class) {
            return new Scanner(System.in);
        }
        if (type == Comparator.class && !(value instanceof Comparator)) {
            return Comparator.naturalOrder();
        }
        if (value == null && type.isPrimitive()) {
            return Array.get(Array.newInstance(type, 1), 0);
        }
        if (value instanceof Integer) {
            return number((Integer) value, MethodType.methodType(type).wrap().returnType());
        }
        return value instanceof String ? text((String) value) : value;
    }

    /** One object, as a literal is, so that == works; but for a large number, as when boxed. */
    private static String text(String value) {
        return value.matches("[2-9][0-9]{2}") ? value : value.intern();
    }

    private static Object number(int number, Class<?> type) {
        if (type.isEnum()) {
            return type.getEnumConstants()[Math.floorMod(number, type.getEnumConstants().length)];
        }
        if (type.isInterface() && Program.isTheirs(type)) {
            return StandIn.of(type, number);
        }
        switch (type.getName()) {
            case "java.lang.Long": return (long) number;
            case "java.lang.Short": return (short) number;
            case "java.lang.Byte": return (byte) number;
            case "java.lang.Double": return (double) number;
            case "java.lang.Float": return (float) number;
            case "java.lang.Character": return (char) ('A' + number - 1);
            case "java.lang.Boolean": return number % 2 == 1;
            case "java.lang.String": return text(String.valueOf(number));
            case "java.math.BigDecimal": return BigDecimal.valueOf(number);
            case "java.math.BigInteger": return BigInteger.valueOf(number);
            case "java.time.LocalDate": return LocalDate.ofEpochDay(number);
            case "java.time.LocalDateTime": return LocalDate.ofEpochDay(number).atStartOfDay();
            case "java.time.LocalTime": return LocalTime.MIDNIGHT.plusMinutes(number);
            case "java.util.Date": return new Date(number);
            default: return number;
        }
    }

    private static Object array(Cells cells, Class<?> type) {
        Object array = Array.newInstance(type.getComponentType(), cells.size());
        for (int i = 0; i < cells.size(); i++) {
            Array.set(array, i, convert(cells.get(i), type.getComponentType()));
        }
        return array;
    }

    private static Object collection(Cells cells, Type wanted) {
        boolean generic = wanted instanceof ParameterizedType;
        Type cell = generic ? ((ParameterizedType) wanted).getActualTypeArguments()[0] : null;
        List<Collection<Object>> kinds = List.of(new ArrayList<>(), new LinkedList<>(),
                new Stack<>(), new ArrayDeque<>(), new LinkedHashSet<>());
        for (Collection<Object> collection : kinds) {
            if (erased(wanted).isInstance(collection)) {
                for (Object each : cells) {
                    collection.add(convert(each, cell));
                }
                return collection;
            }
        }
        return cells;
    }

    private static Class<?> erased(Type type) {
        if (type instanceof ParameterizedType) {
            return erased(((ParameterizedType) type).getRawType());
        }
        if (type instanceof TypeVariable) {
            return erased(((TypeVariable<?>) type).getBounds()[0]);
        }
        if (type instanceof GenericArrayType) {
            Class<?> cell = erased(((GenericArrayType) type).getGenericComponentType());
            return Array.newInstance(cell, 0).getClass();
        }
        return type instanceof Class ? (Class<?>) type : Object.class;
    }
}
