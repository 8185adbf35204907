import java.util.NoSuchElementException;

/** There is nothing to pop or peek at. */
public class EmptyStackException extends NoSuchElementException {
    public EmptyStackException() {
        super("the stack is empty");
    }
}
