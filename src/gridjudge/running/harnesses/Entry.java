package gridjudge;

import java.lang.reflect.*;
import java.util.Map;

/** Finds and calls main or the named function, in freshly loaded classes, so that no static state is shared. */
final class Entry {
    private static final boolean STARTS_ANY_MAIN = Double.parseDouble(System.getProperty("java.specification.version")) >= 25;

    static Method find(final Map<String, byte[]> classes, String function, int arity) throws ClassNotFoundException {
        ClassLoader loader = new ClassLoader(Entry.class.getClassLoader()) {
            @Override protected Class<?> findClass(String name) throws ClassNotFoundException {
                byte[] code = classes.get(name);
                if (code == null) throw new ClassNotFoundException(name);
                return defineClass(name, code, 0, code.length);
            }
        };
        Method best = null;
        for (String name : classes.keySet())
            for (Method method : loader.loadClass(name).getDeclaredMethods())
                if (fits(method, function) && (best == null || likelihood(method, arity) > likelihood(best, arity))) best = method;
        return best;
    }

    private static boolean fits(Method method, String function) {
        if (!function.isEmpty()) return method.getName().equals(function) && !Modifier.isAbstract(method.getModifiers());
        Class<?>[] takes = method.getParameterTypes();
        if (!method.getName().equals("main")) return false;
        boolean hasArguments = takes.length == 1 && takes[0] == String[].class;
        int modifiers = method.getModifiers();
        if (STARTS_ANY_MAIN) return (hasArguments || takes.length == 0) && !Modifier.isPrivate(modifiers);
        return hasArguments && Modifier.isPublic(modifiers) && Modifier.isStatic(modifiers);
    }

    /** The judge's own shape wins over helpers and overloads of the same name. */
    private static int likelihood(Method method, int arity) {
        Class<?> owner = method.getDeclaringClass();
        boolean named = owner.getName().matches(method.getName().equals("main") ? "(.*\\.)?Main" : "(.*[.$])?Solution");
        int takes = method.getParameterTypes().length;
        return (takes > 0 && takes == arity ? 800 : 0) + (named ? 400 : 0) + (method.getReturnType() != void.class ? 200 : 0)
            + (Modifier.isPublic(method.getModifiers()) ? 100 : 0) + (Modifier.isPublic(owner.getModifiers()) ? 50 : 0)
            + (takes == 0 ? 0 : 20 - takes);
    }

    static Object call(Method method, Object[] arguments) throws ReflectiveOperationException {
        method.setAccessible(true);
        return method.invoke(Modifier.isStatic(method.getModifiers()) ? null : instance(method.getDeclaringClass()), arguments);
    }

    private static Object instance(Class<?> type) throws ReflectiveOperationException {
        Class<?> outer = type.isMemberClass() && !Modifier.isStatic(type.getModifiers()) ? type.getEnclosingClass() : null;
        Constructor<?> constructor = outer == null ? type.getDeclaredConstructor() : type.getDeclaredConstructor(outer);
        constructor.setAccessible(true);
        return outer == null ? constructor.newInstance() : constructor.newInstance(instance(outer));
    }
}
