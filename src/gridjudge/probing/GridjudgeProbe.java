/** Appended to a solution, so it cannot import anything. probing/__init__.py has the protocol. */
final class GridjudgeProbe {
    private static final int DEEPEST = 6, MOST_ITEMS = 2000, MOST_LOOPS = 1024;
    private static final long SPEED = 50;  // how many rounds of a loop take as long as one in Python
    private static final java.util.Map<String, Object> LOCALS = new java.util.LinkedHashMap<>();
    private static final java.util.Map<String, java.lang.reflect.Field> FIELDS = new java.util.LinkedHashMap<>();
    private static final java.util.Map<String, Object> OWNERS = new java.util.HashMap<>();
    private static final java.util.Map<Class<?>, java.util.List<java.lang.reflect.Field>> MEMBERS = new java.util.HashMap<>();
    private static final java.util.Map<String, String> SEEN = new java.util.HashMap<>();
    private static final java.util.List<String> FOLLOWED = new java.util.ArrayList<>();
    private static final Object[] ABOVE = new Object[DEEPEST];
    private static final StringBuilder RECORDS = new StringBuilder();
    private static final int[] ROUNDS = new int[MOST_LOOPS], EXITS = new int[MOST_LOOPS], OPEN = new int[DEEPEST];
    private static final long[] BUDGET_AT_ENTRY = new long[MOST_LOOPS];
    private static int reach, mostRounds, first, last, nesting, clock, secondClock, depth, clockDepth, round;
    private static long budget;
    private static boolean closely, looking;

    static {
        try {
            FOLLOWED.addAll(java.nio.file.Files.readAllLines(java.nio.file.Paths.get("../request")));
        } catch (java.io.IOException error) {
            throw new java.io.UncheckedIOException(error);
        }
        String[] numbers = FOLLOWED.remove(0).split(" ");
        reach = Integer.parseInt(numbers[0]);
        budget = SPEED * Integer.parseInt(numbers[1]);
        mostRounds = Integer.parseInt(numbers[2]);
        first = Integer.parseInt(numbers[3]);
        last = Integer.parseInt(numbers[4]);
        nesting = Integer.parseInt(numbers[5]);
        clock = Integer.parseInt(numbers[6]);
        secondClock = Integer.parseInt(numbers[7]);
        closely = first == 0;
        for (Class<?> type : new Class<?>[] {/* CLASSES */}) findStatics(type);
    }

    private static void findStatics(Class<?> type) {
        for (java.lang.reflect.Field field : type.getDeclaredFields())
            if (java.lang.reflect.Modifier.isStatic(field.getModifiers()) && !field.isSynthetic()) {
                String name = field.getName();
                field.setAccessible(true);
                FIELDS.put(FIELDS.containsKey(name) ? type.getSimpleName() + "." + name : name, field);
            }
        for (Class<?> inner : type.getDeclaredClasses()) if (inner != GridjudgeProbe.class) findStatics(inner);
    }

    static void local(String name, Object value) { LOCALS.put(name, value); }

    /** The fields of the first object of each class that runs a method count as variables. */
    static void self(Object value) {
        if (depth > 1) return;
        for (java.lang.reflect.Field field : members(value.getClass())) {
            String name = value.getClass().getSimpleName() + ":this." + field.getName();
            if (FIELDS.putIfAbsent(name, field) == null) OWNERS.put(name, value);
        }
    }

    static void enter(int loop) {
        if (depth >= 0 && depth < OPEN.length) OPEN[depth] = loop;
        BUDGET_AT_ENTRY[loop % MOST_LOOPS] = budget;
        depth++;
    }

    static void head(int loop) {
        if (--budget < 0) throw new Error("gridjudge: out of budget");
        ROUNDS[loop % MOST_LOOPS]++;
        if (loop == clock || loop == secondClock) {
            clockDepth = depth;
            closely = first <= ++round && round <= last;
            tick("head", loop);
        } else at(0);
    }

    static void leave(int loop, int firstLine, int lastLine) {
        if (budget < 0) {
            RECORDS.append("[\"stuck\",").append(firstLine).append(",[").append(lastLine).append(',');
            RECORDS.append(BUDGET_AT_ENTRY[loop % MOST_LOOPS] - budget).append("]]\n");
            save();
        }
        leave(loop);
    }

    private static void leave(int loop) {
        if (--depth < 0) return;  // exit() has left it already
        if (loop == clock || loop == secondClock) {
            closely = false;
            tick("exit", loop);
        } else if (clock != 0) at(0);
        else count(loop);
    }

    private static void count(int loop) {
        int slot = loop % MOST_LOOPS;
        if (++EXITS[slot] <= 2) {
            RECORDS.append("[\"ran\",").append(loop).append(",[").append(ROUNDS[slot]).append(',');
            RECORDS.append(BUDGET_AT_ENTRY[slot] - budget).append("]]\n");
        }
        if (depth == 0) save();
    }

    private static void tick(String kind, int loop) {
        if (round > mostRounds) return;
        look(kind, loop);
        save();
    }

    static void at(int line) {
        if (closely && depth - clockDepth <= nesting) look("line", line);
    }

    static boolean tested(int line, boolean outcome) {
        at(line);
        return outcome;
    }

    static void exit(int status) {
        for (depth = Math.min(depth, OPEN.length); depth > 0; ) leave(OPEN[depth - 1]);
        System.exit(status);
    }

    private static void save() {
        try (java.io.OutputStream file = new java.io.FileOutputStream("../collected", true)) {
            file.write(RECORDS.toString().getBytes("UTF-8"));
            RECORDS.setLength(0);
        } catch (java.io.IOException error) {
            throw new java.io.UncheckedIOException(error);
        }
    }

    private static void look(String kind, int number) {
        if (looking) return;
        looking = true;  // reading a static field may run the solution's own initialisers
        java.util.List<String> names = new java.util.ArrayList<>(FOLLOWED);
        if (names.isEmpty()) {
            names.addAll(FIELDS.keySet());
            names.addAll(LOCALS.keySet());
        }
        StringBuilder changed = new StringBuilder(), json = new StringBuilder();
        for (String name : names) {
            json.setLength(0);
            write(FIELDS.containsKey(name) ? read(FIELDS.get(name), OWNERS.get(name)) : LOCALS.get(name), 0, false, json);
            String now = json.toString();
            if (!now.equals(SEEN.put(name, now)))
                changed.append(changed.length() == 0 ? "\"" : ",\"").append(name).append("\":").append(now);
        }
        if (changed.length() > 0 || !kind.equals("line"))
            RECORDS.append("[\"").append(kind).append("\",").append(number).append(",{").append(changed).append("}]\n");
        looking = false;
    }

    private static Object read(java.lang.reflect.Field field, Object owner) {
        try {
            return field.get(owner);
        } catch (IllegalAccessException | RuntimeException | LinkageError unreadable) {
            return null;
        }
    }

    private static void write(Object value, int level, boolean inArray, StringBuilder json) {
        boolean skipped = value == null || level >= DEEPEST;
        for (int i = 0; i < level; i++) skipped |= ABOVE[i] == value;
        if (value instanceof Number) json.append(((Number) value).longValue());
        else if (value instanceof Boolean) json.append(value);
        else if (value instanceof Character) json.append((int) (Character) value);
        else if (value instanceof CharSequence && ((CharSequence) value).length() <= reach) writeText(value.toString(), level, json);
        else if (skipped) json.append("null");
        else {
            ABOVE[level] = value;
            if (value.getClass().isArray()) writeArray(value, level, inArray, json);
            else if (value instanceof java.util.Collection) writeItems(((java.util.Collection<?>) value).toArray(), MOST_ITEMS, level, false, json);
            else if (value instanceof java.util.Map) writeMap((java.util.Map<?, ?>) value, level, json);
            else writeMembers(value, level, json);
        }
    }

    /** A letter is a cell, and a longer text in a list is a row of them. */
    private static void writeText(String text, int level, StringBuilder json) {
        if (text.length() == 1) json.append((int) text.charAt(0));
        else json.append(level == 1 ? java.util.Arrays.toString(text.chars().toArray()) : "null");
    }

    private static void writeArray(Object array, int level, boolean inArray, StringBuilder json) {
        int most = inArray || array.getClass().getComponentType().isArray() ? reach : reach * reach;
        int count = Math.min(most, java.lang.reflect.Array.getLength(array));
        if (array instanceof int[]) json.append(java.util.Arrays.toString(java.util.Arrays.copyOf((int[]) array, count)));
        else if (array instanceof boolean[]) json.append(java.util.Arrays.toString(java.util.Arrays.copyOf((boolean[]) array, count)));
        else {
            Object[] items = new Object[count];
            for (int i = 0; i < count; i++) items[i] = java.lang.reflect.Array.get(array, i);
            writeItems(items, count, level, true, json);
        }
    }

    private static void writeItems(Object[] items, int most, int level, boolean inArray, StringBuilder json) {
        json.append('[');
        for (int i = 0; i < Math.min(most, items.length); i++) write(items[i], level + 1, inArray, i == 0 ? json : json.append(','));
        json.append(']');
    }

    /** An entry whose key is no number becomes a record of its key and its value. */
    private static void writeMap(java.util.Map<?, ?> map, int level, StringBuilder json) {
        int count = 0;
        json.append('{');
        for (java.util.Map.Entry<?, ?> entry : map.entrySet()) {
            boolean isNumbered = entry.getKey() instanceof Number;
            json.append(count == 0 ? "\"" : ",\"").append(isNumbered ? entry.getKey() : count).append("\":");
            write(isNumbered ? entry.getValue() : new Object[] {entry.getKey(), entry.getValue()}, level + 1, false, json);
            count++;
        }
        json.append('}');
    }

    private static void writeMembers(Object value, int level, StringBuilder json) {
        String opening = "\".";
        json.append('{');
        for (java.lang.reflect.Field field : members(value.getClass())) {
            write(read(field, value), level + 1, false, json.append(opening).append(field.getName()).append("\":"));
            opening = ",\".";
        }
        json.append('}');
    }

    private static java.util.List<java.lang.reflect.Field> members(Class<?> type) {
        java.util.List<java.lang.reflect.Field> found = MEMBERS.get(type);
        if (found != null) return found;
        MEMBERS.put(type, found = new java.util.ArrayList<>());
        for (; type != null; type = type.getSuperclass()) {
            boolean own = type.getClassLoader() == GridjudgeProbe.class.getClassLoader();
            if (own || type.getName().equals("java.awt.Point"))
                for (java.lang.reflect.Field field : type.getDeclaredFields())
                    if (!java.lang.reflect.Modifier.isStatic(field.getModifiers()) && !field.isSynthetic()) {
                        if (own) field.setAccessible(true);
                        found.add(field);
                    }
        }
        return found;
    }
}
