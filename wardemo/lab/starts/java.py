"""Each task, solved in Java."""

SOLUTIONS = {
    "push": """
         1| Node node = new Node(item);
         4| node.next = top;
         2| top = node;
         3| size++;
    """,
    "pop": """
         2| if (top == null) {
         3|     throw new NoSuchElementException();
         4| }
         6| T item = top.item;
         5| top = top.next;
         1| size--;
         7| return item;
    """,
    "enqueue": """
         2| Node node = new Node(item);
         4| if (tail == null) {
         5|     head = node;
         6| } else {
         7|     tail.next = node;
         8| }
         3| tail = node;
         1| size++;
    """,
    "dequeue": """
         2| if (head == null) {
         3|     throw new NoSuchElementException();
         4| }
         5| T item = head.item;
         9| head = head.next;
         6| if (head == null) {
         7|     tail = null;
         8| }
         1| size--;
        10| return item;
    """,
    "add_first": """
         1| Node node = new Node(item);
         8| node.next = head;
         2| if (head == null) {
         3|     tail = node;
         4| } else {
         5|     head.prev = node;
         6| }
         7| head = node;
         9| size++;
    """,
    "add_last": """
         1| Node node = new Node(item);
         3| node.prev = tail;
         4| if (tail == null) {
         5|     head = node;
         6| } else {
         7|     tail.next = node;
         8| }
         2| tail = node;
         9| size++;
    """,
    "remove_first": """
         1| if (head == null) {
         2|     throw new NoSuchElementException();
         3| }
         4| T item = head.item;
        11| head = head.next;
         6| if (head == null) {
         7|     tail = null;
         8| } else {
         9|     head.prev = null;
        10| }
         5| size--;
        12| return item;
    """,
    "remove_last": """
         1| if (tail == null) {
         2|     throw new NoSuchElementException();
         3| }
         5| T item = tail.item;
         4| tail = tail.prev;
         6| if (tail == null) {
         9|     head = null;
         8| } else {
         7|     tail.next = null;
        10| }
        11| size--;
        12| return item;
    """,
    "insert_after": """
         1| Node fresh = new Node(item);
         4| fresh.prev = node;
         3| fresh.next = node.next;
         5| if (node.next == null) {
         6|     tail = fresh;
         7| } else {
         8|     node.next.prev = fresh;
         9| }
         2| node.next = fresh;
        10| size++;
    """,
    "remove_node": """
         1| Node before = node.prev;
         2| Node after = node.next;
         3| if (before == null) {
         9|     head = after;
         5| } else {
         6|     before.next = after;
         7| }
         8| if (after == null) {
         4|     tail = before;
        10| } else {
        11|     after.prev = before;
        12| }
        13| size--;
    """,
    "reverse": """
         1| Node node = head;
         2| while (node != null) {
         3|     Node after = node.next;
         5|     node.next = node.prev;
         4|     node.prev = after;
         6|     node = after;
         7| }
         9| Node first = head;
         8| head = tail;
        10| tail = first;
    """,
}
