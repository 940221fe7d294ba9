package gridjudge;

import java.lang.reflect.*;
import java.util.*;

/** Reads JSON arguments by the types that a function asks for, and writes what it returns. */
final class Values {
    private final String json;
    private int at = 1;

    Values(String json) { this.json = json; }

    Object read(Type declared) {
        while (json.charAt(at) == ',' || json.charAt(at) == ' ') at++;
        if (declared instanceof ParameterizedType) return readItems(((ParameterizedType) declared).getActualTypeArguments()[0]);
        Class<?> type = (Class<?>) declared;
        if (json.charAt(at) == '"') return type == char[].class ? readString().toCharArray() : readString();
        if (type.isArray()) return readArray(type.getComponentType());
        int start = at;
        while (",] ".indexOf(json.charAt(at)) < 0) at++;
        long number = Long.parseLong(json.substring(start, at));
        if (type == long.class || type == Long.class) return number;
        return (int) number;
    }

    private List<Object> readItems(Type itemType) {
        List<Object> items = new ArrayList<>();
        for (at++; json.charAt(at) != ']';) items.add(read(itemType));
        at++;
        return items;
    }

    private Object readArray(Class<?> itemType) {
        List<Object> items = readItems(itemType);
        Object array = Array.newInstance(itemType, items.size());
        for (int i = 0; i < items.size(); i++) Array.set(array, i, items.get(i));
        return array;
    }

    private String readString() {
        StringBuilder text = new StringBuilder();
        for (at++; json.charAt(at) != '"'; at++) text.append(json.charAt(json.charAt(at) == '\\' ? ++at : at));
        at++;
        return text.toString();
    }

    /** The value as JSON. One of any other type goes by its name. */
    static String write(Object value) {
        if (value instanceof Collection) value = ((Collection<?>) value).toArray();
        if (value instanceof Double && (Double) value % 1 == 0) value = ((Double) value).longValue();
        if (value instanceof CharSequence || value instanceof Character) return quoted(value);
        if (value instanceof Boolean || value instanceof Number && Double.isFinite(((Number) value).doubleValue()))
            return value.toString();
        if (value == null || !value.getClass().isArray()) {
            String type = value == null ? "" : value.getClass().getSimpleName();
            return "{\"type\":" + quoted(type) + ",\"text\":" + quoted(value) + "}";
        }
        StringJoiner items = new StringJoiner(",", "[", "]");
        for (int i = 0; i < Array.getLength(value); i++) items.add(write(Array.get(value, i)));
        return items.toString();
    }

    private static String quoted(Object value) {
        return '"' + String.valueOf(value).replace("\\", "\\\\").replace("\"", "\\\"") + '"';
    }
}
