package wardemo;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.lang.invoke.MethodHandles;
import java.lang.reflect.Constructor;
import java.lang.reflect.Modifier;

/** An empty subclass, so that an item can be made of an abstract class that nothing extends. */
final class Heir {
    private Heir() { }

    /** The constructor itself or, if its class is abstract, one that runs it on an heir. */
    static Constructor<?> usable(Constructor<?> make) throws ReflectiveOperationException {
        Class<?> base = make.getDeclaringClass();
        if (!Modifier.isAbstract(base.getModifiers())) {
            return make;
        }
        String name = base.getName() + "$$Heir";
        Class<?> heir = ((Program.Loader) base.getClassLoader()).loaded(name);
        if (heir == null) {
            heir = MethodHandles.privateLookupIn(base, MethodHandles.lookup())
                    .defineClass(classFile(name, base.getName()));
        }
        // By name, since javac warns of any mention of it.
        Class<?> factory = Class.forName("sun.reflect.ReflectionFactory");
        return (Constructor<?>) factory
                .getMethod("newConstructorForSerialization", Class.class, Constructor.class)
                .invoke(factory.getMethod("getReflectionFactory").invoke(null), heir, make);
    }

    private static byte[] classFile(String name, String base) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (DataOutputStream out = new DataOutputStream(bytes)) {
            out.writeInt(0xCAFEBABE);
            out.writeInt(52); // Java 8
            out.writeShort(5); // four constants: each name, and the class of that name
            int constant = 1;
            for (String each : new String[] {name, base}) {
                out.writeByte(1);
                out.writeUTF(each.replace('.', '/'));
                out.writeByte(7);
                out.writeShort(constant);
                constant += 2;
            }
            out.writeShort(Modifier.PUBLIC);
            out.writeShort(2); // itself
            out.writeShort(4); // its base
            out.writeLong(0); // no interfaces, fields, methods or attributes
        } catch (IOException impossible) {
            throw new AssertionError(impossible);
        }
        return bytes.toByteArray();
    }
}
