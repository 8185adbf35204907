import java.util.NoSuchElementException;

/** There is nothing to remove. */
public class EmptyListException extends NoSuchElementException {
    public EmptyListException() {
        super("the list is empty");
    }
}
