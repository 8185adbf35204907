import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;
import java.util.StringJoiner;

/** A list for generated methods to work on. Each line of input names a case and a size. */
abstract class Subject<T> {
    static class Node<T> {
        T item;
        Node<T> next;
        Node<T> prev;

        Node(T item) {
            this.item = item;
        }
    }

    Node<T> top;
    Node<T> head;
    Node<T> tail;
    int size;

    T method(Node<T> node) {
        return null;
    }

    @SuppressWarnings("unchecked")
    public static void main(String[] arguments) throws ReflectiveOperationException {
        Scanner input = new Scanner(System.in);
        while (input.hasNext()) {
            Class<?> kind = Class.forName("Case" + input.next());
            Subject<String> subject = (Subject<String>) kind.getDeclaredConstructor().newInstance();
            System.out.println(run(subject, input.nextInt()));
        }
    }

    private static String run(Subject<String> subject, int size) {
        List<Node<String>> nodes = new ArrayList<>();
        for (int i = 0; i < size; i++) {
            nodes.add(new Node<>("ABCD".substring(i, i + 1)));
            if (i > 0) {
                nodes.get(i - 1).next = nodes.get(i);
                nodes.get(i).prev = nodes.get(i - 1);
            }
        }
        subject.head = nodes.get(0);
        subject.tail = nodes.get(size - 1);
        subject.size = size;

        String result = null;
        String error = "|0";
        try {
            result = subject.method(nodes.get(size / 2));
        } catch (RuntimeException thrown) {
            int line = thrown.getStackTrace()[0].getLineNumber() - 1;
            error = thrown.getClass().getSimpleName() + "|" + line;
        }

        StringJoiner words = new StringJoiner(" ");
        words.add(result).add(name(subject.head, nodes)).add(name(subject.tail, nodes));
        words.add(String.valueOf(subject.size));
        for (int i = 0; i < nodes.size(); i++) {
            Node<String> node = nodes.get(i);
            words.add(node.item).add(name(node.next, nodes)).add(name(node.prev, nodes));
        }
        return error + "|" + words;
    }

    private static String name(Node<String> node, List<Node<String>> nodes) {
        if (node != null && !nodes.contains(node)) {
            nodes.add(node);
        }
        return node == null ? null : "#" + nodes.indexOf(node);
    }
}
