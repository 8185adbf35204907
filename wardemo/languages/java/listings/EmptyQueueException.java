import java.util.NoSuchElementException;

/** There is nothing to dequeue or peek at. */
public class EmptyQueueException extends NoSuchElementException {
    public EmptyQueueException() {
        super("the queue is empty");
    }
}
