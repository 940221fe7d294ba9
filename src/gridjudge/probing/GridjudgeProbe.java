/** Appended to a solution, so it cannot import anything. */
final class GridjudgeProbe {
    private static final int DEEPEST = 6, MOST_ITEMS = 2000, LONGEST_FLAT_ARRAY = 128;
    private static final java.util.Map<String, Object> LOCALS = new java.util.LinkedHashMap<String, Object>();
    private static final java.util.Map<String, java.lang.reflect.Field> STATICS =
        new java.util.LinkedHashMap<String, java.lang.reflect.Field>();
    private static final StringBuilder RECORDS = new StringBuilder();
    private static String[] path = {};
    private static int reach;
    private static String seen = "";
    private static boolean looking;

    static void start(Class<?>... classes) {
        try {
            java.util.List<String> request = java.nio.file.Files.readAllLines(java.nio.file.Paths.get("../request"));
            reach = Integer.parseInt(request.get(0));
            path = request.subList(1, request.size()).toArray(path);
        } catch (java.io.IOException error) {
            throw new java.io.UncheckedIOException(error);
        }
        for (Class<?> type : classes) findStatics(type);
    }

    private static void findStatics(Class<?> type) {
        for (java.lang.reflect.Field field : type.getDeclaredFields())
            if (java.lang.reflect.Modifier.isStatic(field.getModifiers()) && !field.getType().isPrimitive()) {
                String name = field.getName();
                STATICS.put(STATICS.containsKey(name) ? type.getSimpleName() + "." + name : name, field);
            }
        for (Class<?> inner : type.getDeclaredClasses()) findStatics(inner);
    }

    static void local(String name, Object value) { LOCALS.put(name, value); }

    static void self(Object value) {
        String name = value.getClass().getSimpleName() + ":this";
        if (!LOCALS.containsKey(name)) LOCALS.put(name, value);
    }

    static boolean tested(int line, boolean outcome) {
        at(line);
        return outcome;
    }

    static void at(int line) {
        if (path.length == 0 || looking) return;
        looking = true;  // reading a static field may run the solution's own initialisers
        String now = variable(path[0]);
        if (!now.equals(seen)) RECORDS.append("[" + line + "," + now + "]\n");
        seen = now;
        looking = false;
    }

    static void exit(int status) {
        finish();
        System.exit(status);
    }

    static void finish() {
        at(0);
        java.util.List<String> names = new java.util.ArrayList<String>(STATICS.keySet());
        names.addAll(LOCALS.keySet());
        if (path.length == 0) for (String name : names) RECORDS.append("[0," + variable(name) + "]\n");
        try (java.io.OutputStream file = new java.io.FileOutputStream("../collected")) {
            file.write(RECORDS.toString().getBytes("UTF-8"));
        } catch (java.io.IOException error) {
            throw new java.io.UncheckedIOException(error);
        }
    }

    private static String variable(String name) {
        StringBuilder json = new StringBuilder("{\"" + name + "\":");
        Object value = STATICS.containsKey(name) ? read(STATICS.get(name), null) : LOCALS.get(name);
        write(value, new java.util.ArrayList<Object>(), false, json);
        return json.append('}').toString();
    }

    private static Object read(java.lang.reflect.Field field, Object owner) {
        try {
            if (field.getDeclaringClass().getClassLoader() != null) field.setAccessible(true);
            return field.get(owner);
        } catch (IllegalAccessException | RuntimeException | LinkageError unreadable) {
            return null;
        }
    }

    private static void write(Object value, java.util.List<Object> above, boolean inArray, StringBuilder json) {
        if (value instanceof Number) {
            json.append(((Number) value).longValue());
            return;
        }
        boolean skipped = value == null || above.size() >= DEEPEST;
        for (Object outer : above) skipped |= outer == value;
        json.append('{');
        if (!skipped) {
            above.add(value);
            String comma = "";
            for (java.util.Map.Entry<String, Object> member : members(value, inArray).entrySet())
                if (above.size() >= path.length || path[above.size()].equals(member.getKey())) {
                    json.append(comma).append('"').append(member.getKey()).append("\":");
                    write(member.getValue(), above, value.getClass().isArray(), json);
                    comma = ",";
                }
            above.remove(above.size() - 1);
        }
        json.append('}');
    }

    private static java.util.Map<String, Object> members(Object value, boolean inArray) {
        java.util.Map<String, Object> found = new java.util.LinkedHashMap<String, Object>();
        Class<?> type = value.getClass();
        if (type.isArray()) {
            int most = inArray || type.getComponentType().isArray() ? Math.max(reach, 8) : LONGEST_FLAT_ARRAY;
            for (int i = 0; i < Math.min(most, java.lang.reflect.Array.getLength(value)); i++)
                found.put(String.valueOf(i), java.lang.reflect.Array.get(value, i));
        } else if (value instanceof java.util.Collection) {
            for (Object item : (java.util.Collection<?>) value)
                if (found.size() < MOST_ITEMS) found.put(String.valueOf(found.size()), item);
        } else if (value instanceof java.util.Map) {
            for (java.util.Map.Entry<?, ?> entry : ((java.util.Map<?, ?>) value).entrySet())
                if (entry.getKey() instanceof Number) found.put(entry.getKey().toString(), entry.getValue());
        } else {
            boolean own = type.getClassLoader() == GridjudgeProbe.class.getClassLoader();
            for (; type != null && (own || type.getName().equals("java.awt.Point")); type = type.getSuperclass())
                for (java.lang.reflect.Field field : type.getDeclaredFields())
                    if (!java.lang.reflect.Modifier.isStatic(field.getModifiers()) && !field.isSynthetic())
                        found.put("." + field.getName(), read(field, value));
        }
        return found;
    }
}
