package wardemo;

import com.sun.jdi.AbsentInformationException;
import com.sun.jdi.ArrayReference;
import com.sun.jdi.BooleanValue;
import com.sun.jdi.CharValue;
import com.sun.jdi.ClassType;
import com.sun.jdi.DoubleValue;
import com.sun.jdi.Field;
import com.sun.jdi.FloatValue;
import com.sun.jdi.LocalVariable;
import com.sun.jdi.ObjectReference;
import com.sun.jdi.PrimitiveValue;
import com.sun.jdi.ReferenceType;
import com.sun.jdi.StackFrame;
import com.sun.jdi.StringReference;
import com.sun.jdi.Value;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Turns the other JVM's values into plain data, and prints each object when it first sees it. */
final class Mirrors {
    private static final int LONGEST_ARRAY = 128;

    /** An item's label, or {"@": 3}. */
    private final Map<ObjectReference, Object> known = new HashMap<>();
    /** No watchpoint sees a cell, so each array is compared with its last contents. */
    private final Map<ArrayReference, List<Value>> arrays = new LinkedHashMap<>();
    private ObjectReference subject;
    private int refs;

    void label(ObjectReference item, Value label) {
        item.disableCollection();
        known.put(item, plain(label));
    }

    /** Static fields are shown as this object's. */
    void subject(ObjectReference object) {
        subject = object;
        Recorder.print("subject", plain(object));
    }

    void made(ObjectReference object) {
        if (!known.containsKey(object) && isFollowed(object)) {
            Recorder.print("new", number(object), name(object.referenceType()), fields(object));
        }
    }

    void write(ObjectReference object, Field field, Value value) {
        boolean shared = subject != null && subject.referenceType().allFields().contains(field);
        ObjectReference owner = object == null && shared ? subject : object;
        if (plain(owner) instanceof Map) {
            Recorder.print("write", plain(owner), field.name(), plain(value));
        }
    }

    void compareArrays() {
        for (ArrayReference array : new ArrayList<>(arrays.keySet())) {
            List<Value> now = array.getValues();
            List<Value> before = arrays.put(array, now);
            for (int i = 0; i < now.size(); i++) {
                if (!Objects.equals(now.get(i), before.get(i))) {
                    Recorder.print("write", plain(array), String.valueOf(i), plain(now.get(i)));
                }
            }
        }
    }

    /** {@code this}, then the arguments, then the locals. */
    Map<String, Object> variables(StackFrame frame) {
        Map<String, Object> variables = new LinkedHashMap<>();
        if (frame.thisObject() != null) {
            variables.put("this", plain(frame.thisObject()));
        }
        List<LocalVariable> locals;
        try {
            locals = new ArrayList<>(frame.visibleVariables());
        } catch (AbsentInformationException none) {
            return variables;
        }
        locals.sort(Comparator.naturalOrder());
        Map<LocalVariable, Value> values = frame.getValues(locals);
        for (LocalVariable local : locals) {
            variables.put(local.name(), plain(values.get(local)));
        }
        return variables;
    }

    Object plain(Value value) {
        if (value instanceof ObjectReference) {
            ObjectReference object = (ObjectReference) value;
            return known.containsKey(object) ? known.get(object) : meet(object);
        }
        if (value instanceof BooleanValue) {
            return ((BooleanValue) value).value();
        }
        if (value instanceof CharValue) {
            return ((CharValue) value).value();
        }
        if (value instanceof DoubleValue || value instanceof FloatValue) {
            return ((PrimitiveValue) value).doubleValue();
        }
        return value instanceof PrimitiveValue ? ((PrimitiveValue) value).longValue() : null;
    }

    /** As "IllegalStateException: the stack is empty". */
    static String describe(ObjectReference error) {
        Value message = error.getValue(error.referenceType().fieldByName("detailMessage"));
        String name = name(error.referenceType());
        return message == null ? name : name + ": " + ((StringReference) message).value();
    }

    private Object meet(ObjectReference object) {
        ReferenceType type = object.referenceType();
        if (object instanceof StringReference) {
            return ((StringReference) object).value();
        }
        if (type.name().matches("java.lang.(Integer|Long|Short|Double|Float|Character|Boolean)")) {
            return plain(object.getValue(type.fieldByName("value")));
        }
        if (type instanceof ClassType && ((ClassType) type).isEnum()) {
            return object.getValue(type.fieldByName("name")).toString().replace("\"", "");
        }
        if (!isFollowed(object)) {
            return "<" + name(type) + ">";
        }
        Object ref = number(object);
        if (object instanceof ArrayReference) {
            Recorder.print("array", ref, cells((ArrayReference) object));
        } else {
            Recorder.print("old", ref, name(type), fields(object));
        }
        return ref;
    }

    private List<Object> cells(ArrayReference array) {
        arrays.put(array, array.getValues());
        List<Object> cells = new ArrayList<>();
        arrays.get(array).forEach(cell -> cells.add(plain(cell)));
        return cells;
    }

    private Map<String, Object> fields(ObjectReference object) {
        Map<String, Object> fields = new LinkedHashMap<>();
        for (Field field : object.referenceType().allFields()) {
            boolean its = !field.isStatic() || object.equals(subject);
            if (its && !field.isSynthetic() && Recorder.isTheirs(field.declaringType())) {
                fields.putIfAbsent(field.name(), plain(object.getValue(field)));
            }
        }
        return fields;
    }

    private static boolean isFollowed(ObjectReference object) {
        if (object instanceof ArrayReference) {
            return ((ArrayReference) object).length() <= LONGEST_ARRAY;
        }
        ClassType type = (ClassType) object.referenceType();
        for (ClassType base = type; base != null; base = base.superclass()) {
            if (base.name().matches("java.lang.(Throwable|Enum)")) {
                return false;
            }
        }
        return Recorder.isTheirs(type);
    }

    private Object number(ObjectReference object) {
        object.disableCollection();
        known.put(object, Json.map("@", refs++));
        return known.get(object);
    }

    private static String name(ReferenceType type) {
        return type.name().replaceAll(".*[.$](\\d+(?=\\D))?", "");
    }
}
