/** An index is not one of the places that the operation allows. */
public class BadIndexException extends IndexOutOfBoundsException {
    public BadIndexException(int index, int places) {
        super(places == 0
            ? "there is no index " + index + ", because the list is empty"
            : "index " + index + " is out of range: it must be from 0 to " + (places - 1));
    }
}
