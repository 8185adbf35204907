package wardemo;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;

/** As much JSON as the pipe needs, since the JDK has none. It reads only what Python wrote. */
final class Json {
    private final String text;
    private int at;

    private Json(String text) {
        this.text = text;
    }

    static List<Object> list(Object... values) {
        return Arrays.asList(values);
    }

    /** Keys and values in turn. */
    static Map<String, Object> map(Object... pairs) {
        Map<String, Object> map = new LinkedHashMap<>();
        for (int i = 0; i < pairs.length; i += 2) {
            map.put((String) pairs[i], pairs[i + 1]);
        }
        return map;
    }

    static String write(Object value) {
        if (value instanceof List) {
            StringJoiner parts = new StringJoiner(",", "[", "]");
            for (Object each : (List<?>) value) {
                parts.add(write(each));
            }
            return parts.toString();
        }
        if (value instanceof Map) {
            StringJoiner parts = new StringJoiner(",", "{", "}");
            for (Map.Entry<?, ?> each : ((Map<?, ?>) value).entrySet()) {
                parts.add(quote(each.getKey().toString()) + ":" + write(each.getValue()));
            }
            return parts.toString();
        }
        boolean bare = value == null || value instanceof Number || value instanceof Boolean;
        return bare ? String.valueOf(value) : quote(value.toString());
    }

    /** In ASCII, whatever the platform's encoding. */
    private static String quote(String text) {
        StringBuilder out = new StringBuilder("\"");
        for (char c : text.toCharArray()) {
            if (c < ' ' || c > '~' || c == '"' || c == '\\') {
                out.append("\\u").append(Integer.toHexString(0x10000 + c).substring(1));
            } else {
                out.append(c);
            }
        }
        return out.append('"').toString();
    }

    /** Lists, objects, strings, integers, booleans and null, with no space between them. */
    static Object read(String text) {
        return new Json(text).value();
    }

    private Object value() {
        if (take('"')) {
            return string();
        }
        if (take('[')) {
            return valuesUpTo(']');
        }
        if (take('{')) {
            return map(valuesUpTo('}').toArray());
        }
        int start = at;
        while (at < text.length() && ",]}".indexOf(text.charAt(at)) < 0) {
            at++;
        }
        String word = text.substring(start, at);
        if (word.equals("true") || word.equals("false")) {
            return Boolean.valueOf(word);
        }
        return word.equals("null") ? null : Integer.valueOf(word);
    }

    private List<Object> valuesUpTo(char end) {
        List<Object> values = new ArrayList<>();
        while (!take(end)) {
            if (!take(',') && !take(':')) {
                values.add(value());
            }
        }
        return values;
    }

    private String string() {
        StringBuilder out = new StringBuilder();
        while (!take('"')) {
            if (!take('\\')) {
                out.append(text.charAt(at++));
            } else if (take('u')) {
                out.append((char) Integer.parseInt(text.substring(at, at + 4), 16));
                at += 4;
            } else {
                out.append("\"\\/\b\f\n\r\t".charAt("\"\\/bfnrt".indexOf(text.charAt(at++))));
            }
        }
        return out.toString();
    }

    private boolean take(char wanted) {
        boolean found = text.charAt(at) == wanted;
        at += found ? 1 : 0;
        return found;
    }
}
