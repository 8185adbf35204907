"""What Java's learners write that Python's do not."""

import pytest

from tests.check.parts import faulty, summary
from tests.java.jdk import needs_jdk

pytestmark = needs_jdk

ADD = "void add(int x) { Node n = new Node(); n.item = x; n.next = head; head = n; size++; }"


def java(*members, name="Chain", item="int"):
    inside = "\n".join(members)
    return (
        f"public class {name} {{\nclass Node {{ {item} item; Node next; }}\n"
        f"Node head; int size;\n{inside}\n}}\n"
    )


@pytest.mark.parametrize("modifiers", ["static", "static final"])
def test_a_scanner_that_is_kept_starts_afresh_with_each_run(judge, modifiers):
    keys = f"{modifiers} java.util.Scanner keys = new java.util.Scanner(System.in);"
    code, report = judge(java(keys, ADD.replace("int x) {", ") { int x = keys.nextInt();")))
    assert code == 0 and report["tested"] == ["add"]


@pytest.mark.parametrize(("more", "found"), [("at", set()), ("at.next", {"iterator"})])
def test_an_iterator_may_be_of_the_courses_own_type(judge, more, found):
    walker = f"""class Walker {{
        Node at = head;
        boolean hasNext() {{ return at != null && {more} != null; }}
        int next() {{ int x = at.item; at = at.next; return x; }}
    }}"""
    report = judge(java(ADD, walker, "Walker iterator() { return new Walker(); }"))[1]
    assert faulty(report) == found and "iterator" in report["tested"]


@pytest.mark.parametrize(("name", "code"), [("SortedChain", 0), ("BetterChain", 1)])
def test_a_sorted_list_may_switch_off_what_it_inherits(judge, name, code):
    off = "void addFirst(int x) { throw new UnsupportedOperationException(); }"
    base = java(ADD, "void addFirst(int x) { add(x); }")
    assert judge(f"{base}class {name} extends Chain {{ {off} }}")[0] == code


def test_a_number_that_is_counted_up_to_is_an_index(judge):
    delete = """void delete(int n) {
        Node at = head;
        for (int i = size - 2; i > n; i--) at = at.next;
        if (n == size - 1) head = head.next; else at.next = at.next.next;
        size--;
    }"""
    assert judge(java(ADD, delete))[0] == 0


def test_a_generic_list_may_seek_a_number(judge):
    remove = "void remove(int value) { if (head != null && head.item.equals(value)) head = null; }"
    report = judge(java(ADD.replace("int x", "T x"), remove, name="Chain<T>", item="T"))[1]
    assert summary(report)[0] == ("lost", "remove")


def test_a_list_may_be_named_for_its_topic(judge):
    source = java(ADD, name="HeaderNode").replace("head", "top")
    assert judge(source)[1]["name"] == "HeaderNode"


def test_an_add_that_only_replaces_is_at_fault(judge):
    insert = "void insert(String name, int count) { head = new Node(); head.item = name; }"
    assert summary(judge(java(insert, name="StockList", item="String"))[1]) == [("lost", "insert")]


def test_cards_that_are_kept_in_order_need_not_go_last(judge):
    card = (
        "class Card { int rank; Card(int r, int suit) { rank = r; } int rank() { return rank; } }"
    )
    add = """void add(Card card) {
        Node n = new Node(), before = null;
        n.item = card;
        n.next = head;
        for (; n.next != null && n.next.item.rank() <= card.rank(); n.next = before.next) {
            before = n.next;
        }
        if (before == null) head = n; else before.next = n;
    }"""
    code, report = judge(java(add, name="Hand", item="Card") + card)
    assert code == 0 and report["tested"] == ["add"]


def test_an_empty_that_returns_nothing_is_a_clear(judge):
    [fault] = judge(java(ADD, "void empty() { if (head != null) head.next = null; }"))[1]["faults"]
    assert fault["method"] == "empty" and "should give no items" in fault["message"]


def test_an_overload_may_leave_the_counting_to_its_namesake(judge):
    after = """void add(Node at, int x) {
        Node n = new Node(); n.item = x; n.next = at.next; at.next = n;
    }"""
    last = """void add(int x) {
        if (head == null) { head = new Node(); head.item = x; size++; return; }
        Node at = head;
        while (at.next != null) at = at.next;
        add(at, x);
        size++;
    }"""
    assert judge(java(last, after, "int size() { return size; }"))[0] == 0


def test_a_method_may_have_the_name_of_its_class(check):
    source = java(ADD, "void removeFirst() { head = head.next; size--; }", name="removeFirst")
    assert summary(check(source, name="removeFirst.java")[1]) == [("empty", "removeFirst")]


@pytest.mark.parametrize(("guard", "found"), [("if (c.head != null)", set()), ("", {"popFront"})])
def test_methods_that_all_take_the_list_are_given_their_own(judge, guard, found):
    push = """Chain pushFront(Chain c, int x) {
        Node n = new Node(); n.item = x; n.next = c.head; c.head = n; return c;
    }"""
    pop = f"Chain popFront(Chain c) {{ {guard} c.head = c.head.next; return c; }}"
    report = judge(java(push, pop))[1]
    assert faulty(report) == found and report["tested"] == ["pushFront", "popFront"]


@pytest.mark.parametrize(("reader", "code"), [("", 0), ("Node end() { return tail; }", 1)])
def test_a_stale_tail_is_a_fault_only_if_a_method_reads_it(judge, reader, code):
    add = ADD.replace("size++;", "if (size++ == 0) tail = n;")
    drop = """void removeLast() {
        if (size < 2) { head = tail = null; size = 0; return; }
        Node n = head;
        while (n.next.next != null) n = n.next;
        n.next = null; size--;
    }"""
    status, report = judge(java("Node tail;", add, drop, reader))
    assert status == code
    assert any(note.endswith("No method counts on that field.") for note in report["notes"]) != code


def test_a_length_that_is_no_whole_number_is_no_count(judge):
    length = "double getLength() { return size * 12.5; }"
    code, report = judge(java(ADD, "int size() { return size; }", length))
    assert code == 0 and "getLength" in report["tested"]


def test_a_record_that_holds_a_list_is_given_an_empty_one(judge):
    pupil = """class Pupil {
        int id; java.util.List<String> marks;
        Pupil(int id, java.util.List<String> marks) {
            this.id = id; this.marks = new java.util.ArrayList<>(marks);
        }
    }"""
    code, report = judge(java(ADD.replace("int x", "Pupil x"), item="Pupil") + pupil)
    assert code == 0 and report["tested"] == ["add"]


def test_a_class_that_only_encloses_a_stack_needs_no_pop(check):
    pop = (
        "int pop() { if (head == null) return -1; int x = head.item; head = head.next; return x; }"
    )
    inner = java(ADD.replace("add", "push").replace(" size++;", ""), pop, name="Inner")
    assert check(f"public class Stack {{ static {inner} }}", name="Stack.java")[0] == 0


def test_a_class_may_be_declared_inside_main(check):
    inside = f"""class Node {{ int item; Node next; }}
        class Chain {{ Node head; int size; {ADD}
            void removeFirst() {{ head = head.next; size--; }}
        }}"""
    source = f"public class Main {{ public static void main(String[] words) {{ {inside} }} }}"
    [fault] = check(source, name="Main.java")[1]["faults"]
    assert (fault["kind"], fault["line"]) == ("empty", 3)


def test_a_search_for_any_object_is_given_the_kind_that_the_list_holds(judge):
    contains = """boolean contains(Object x) {
        for (Node n = head; n != null; n = n.next) if (n.item.equals(x)) return true;
        return false;
    }"""
    code, report = judge(java(ADD.replace("int x", "String x"), contains, item="String"))
    assert code == 0 and report["tested"] == ["add", "contains"]


@pytest.mark.parametrize(("link", "found"), [("n.link(top);", set()), ("", {"push"})])
def test_a_node_may_be_known_by_its_interface(judge, link, found):
    source = f"""interface Linkable {{ Linkable after(); void link(Linkable n); }}
    class Cell implements Linkable {{
        int key; Linkable next;
        Cell(int key) {{ this.key = key; }}
        public Linkable after() {{ return next; }}
        public void link(Linkable n) {{ next = n; }}
    }}
    public class Chain {{
        Linkable top;
        void push(Linkable n) {{ {link} top = n; }}
        Linkable pop() {{ Linkable n = top; if (n != null) top = n.after(); return n; }}
    }}"""
    report = judge(source)[1]
    assert faulty(report) == found and "push" in report["tested"]


TURN = """Node turned(Node head) {
    Node done = null;
    while (head != null) { Node rest = head.next; head.next = done; done = head; head = rest; }
    return done;
}"""


@pytest.mark.parametrize(("mend", "found"), [("tail = head;", set()), ("", {"reverse"})])
def test_a_helper_that_returns_the_head_leaves_the_tail_to_its_caller(judge, mend, found):
    append = """Node tail; void append(int x) {
        Node n = new Node(); n.item = x;
        if (head == null) head = n; else tail.next = n;
        tail = n;
    }"""
    helper = TURN.replace("turned", "reverseList")
    reverse = f"void reverse() {{ {mend} head = reverseList(head); }}"
    assert faulty(judge(java(append, helper, reverse))[1]) == found


@pytest.mark.parametrize(("least", "code"), [(2, 0), (3, 1)])
def test_a_reverse_may_refuse_where_it_would_move_nothing(judge, least, code):
    reverse = f"""void reverse() {{
        if (size < {least}) throw new IllegalStateException("too few");
        head = turned(head);
    }}"""
    assert judge(java(ADD, f"private {TURN}", reverse))[0] == code


@pytest.mark.parametrize(("name", "code"), [("search", 0), ("lastIndexOf", 1)])
def test_an_index_is_not_counted_from_the_back(judge, name, code):
    find = f"""int {name}(int x) {{
        int left = size;
        for (Node at = head; at != null; at = at.next, left--) if (at.item == x) return left;
        return -1;
    }}"""
    assert judge(java(ADD, find))[0] == code


@pytest.mark.parametrize(("step", "code"), [("at.next", 0), ("at.next.next", 1)])
def test_the_iterator_of_a_ring_may_go_round_and_round(judge, step, code):
    add = """void add(int x) {
        Node n = new Node(); n.item = x; n.next = n;
        if (head == null) { head = n; return; }
        Node last = head;
        while (last.next != head) last = last.next;
        last.next = n; n.next = head;
    }"""
    turns = f"""class Turns {{
        Node at = head;
        boolean hasNext() {{ return head != null; }}
        int next() {{ int x = at.item; at = {step}; return x; }}
    }}"""
    assert judge(java(add, turns, "Turns iterator() { return new Turns(); }"))[0] == code


def test_a_removal_that_ignores_its_argument_is_held_to_its_name(judge):
    remove = "void removeFirst(int x) { head = null; size = 0; }"
    assert summary(judge(java(ADD, remove))[1]) == [("lost", "removeFirst")]


TAKE = "int x = head.item; head = head.next; size--; return x; }"


@pytest.mark.parametrize("opening", ["{ // assumes not empty\n", "\n{ // (assumes not empty)\n"])
def test_a_precondition_may_stand_beside_the_brace(judge, opening):
    assert judge(java(ADD, f"int removeFirst() {opening}{TAKE}"))[0] == 0


@pytest.mark.parametrize(("rest", "code"), [("head.next", 0), ("null", 1)])
@pytest.mark.parametrize("yes", ["keys.nextInt() == 1", 'keys.next().equals("y")'])
def test_a_removal_may_ask_whether_we_are_sure(judge, yes, rest, code):
    remove = f"""void removeFirst() {{
        java.util.Scanner keys = new java.util.Scanner(System.in);
        if (head != null && {yes}) {{ head = {rest}; size--; }}
    }}"""
    status, report = judge(java(ADD, remove))
    assert status == code and "removeFirst" in report["tested"]


def test_a_getter_may_give_a_sentinel_that_has_moved_on(judge):
    source = """public class Chain {
        class Node { Object item; Node next; }
        Node top = new Node();
        Node getTop() { return top; }
        void push(Object x) { Node n = new Node(); n.item = x; n.next = top.next; top.next = n; }
        Object pop() { if (top.next == null) return null; top = top.next; return top.item; }
    }"""
    assert judge(source)[0] == 0


def test_a_node_that_is_its_own_list_may_be_given_nodes(judge):
    source = """class Node {
        int item; Node next;
        Node(int item) { this.item = item; }
        void append(Node n) { Node at = this; while (at.next != null) at = at.next; at.next = n; }
        void show() { for (Node at = this; at != null; at = at.next) System.out.println(at.item); }
    }"""
    code, report = judge(source)
    assert code == 0 and report["tested"] == ["append", "show"]


def test_an_adder_may_be_for_the_first_node_alone(judge):
    start = (
        "boolean insertFirstNode(int x) { if (head != null) return false; add(x); return true; }"
    )
    assert judge(java(ADD, start))[0] == 0


def test_an_exercise_for_rings_or_two_lists_is_not_given_this_one(judge):
    count = "int countCircular() { int n = 1; for (Node a = head.next; a != head; a = a.next) n++; "
    zipped = "static void zip(Chain a, Chain b) { while (a.head == b.head) { a.size = b.size; } }"
    code, report = judge(java(ADD, count + "return n; }", zipped))
    assert code == 0 and report["not_tested"] == ["countCircular", "zip"]


def test_a_ring_may_close_only_forwards(judge):
    source = """public class Chain {
        class Node { int item; Node next, prev; }
        Node head, tail;
        Node made(int x) { Node n = new Node(); n.item = x; return n; }
        void addFirst(int x) {
            Node n = made(x);
            if (head == null) tail = n; else { n.next = head; head.prev = n; }
            head = n; tail.next = head;
        }
        void addLast(int x) {
            Node n = made(x);
            if (head == null) head = n; else { n.prev = tail; tail.next = n; }
            tail = n; tail.next = head;
        }
    }"""
    assert judge(source)[0] == 0
    assert faulty(judge(source.replace("n.prev = tail;", ""))[1]) == {"addLast"}


def test_equals_is_given_another_list(judge):
    equals = """public boolean equals(Object o) {
        Node a = head, b = ((Chain) o).head;
        while (a != null) { if (b.item == 0) return false; a = a.next; b = b.next; }
        return true;
    }"""
    assert faulty(judge(java(ADD, equals))[1]) == {"equals"}


def test_a_text_that_repeats_the_first_item_is_a_fault(judge):
    text = 'public String toString() { String s = ""; for (int i = 0; i < size; i++) s += head.item'
    assert faulty(judge(java(ADD, text + ' + " "; return s; }'))[1]) == {"toString"}


def test_an_index_of_that_only_says_yes_is_a_fault(judge):
    find = "int indexOf(int x) { for (Node a = head; a != null; a = a.next) if (a.item == x) "
    assert faulty(judge(java(ADD, find + "return 1; return -1; }"))[1]) == {"indexOf"}


def test_a_method_may_add_a_number_of_its_own_between_two_that_it_is_given(judge):
    pad = """void addZeros(int low, int high) {
        for (Node a = head; a != null; a = a.next) if (a.item >= low && a.item < high) {
            Node n = new Node(); n.next = a.next; a.next = n; size++; return;
        }
    }"""
    assert judge(java(ADD, pad))[0] == 0


def test_a_sorted_adder_may_sort_what_others_left(judge):
    add = """void sortedInsert(int x) {
        add(x);
        for (Node a = head; a != null; a = a.next) for (Node b = a.next; b != null; b = b.next)
            if (b.item < a.item) { int t = a.item; a.item = b.item; b.item = t; }
    }"""
    assert judge(java(ADD, add))[0] == 0


def test_a_ring_may_start_at_what_it_calls_its_tail(judge):
    source = """public class Chain {
        class Node { int item; Node next; }
        Node head, tail;
        void add(int x) {
            Node n = new Node(); n.item = x;
            if (head == null) tail = n; else head.next = n;
            head = n; n.next = tail;
        }
        int get(int index) { Node a = tail; while (index-- > 0) a = a.next; return a.item; }
    }"""
    code, report = judge(source)
    assert code == 0 and report["tested"] == ["add", "get"]


def test_a_chain_may_be_built_by_a_method_that_returns_its_head(judge):
    source = """public class Chain {
        static class Node { int item; Node next; Node(int item) { this.item = item; } }
        static Node build(int[] items) {
            Node dummy = new Node(0), at = dummy;
            for (int x : items) { at.next = new Node(x); at = at.next; }
            return dummy.next;
        }
        static int length(Node head) { return head == null ? 1 : 1 + length(head.next); }
    }"""
    assert faulty(judge(source)[1]) == {"length"}


def test_an_add_that_says_false_has_answered_wrongly(judge):
    add = ADD.replace("void", "boolean").replace("size++;", "size++; return false;")
    [found] = judge(java(add))[1]["faults"]
    assert found["message"].startswith("add(1) returns false, though it added 1.")


def test_a_blank_node_may_stand_for_null_at_both_ends(judge):
    source = """public class Chain {
        class Node { Integer item; Node next, prev; }
        Node head = new Node();
        void addFirst(int x) {
            Node n = new Node(); n.item = x; n.next = head; n.prev = new Node();
            head.prev = n; head = n;
        }
    }"""
    code, report = judge(source)
    assert (code, report["kind"]) == (0, "doubly linked list")


def test_a_list_may_have_to_be_created_under_its_full_name(judge):
    create = "void createSingleLinkedList(int x) { head = new Node(); head.item = x; size = 1; }"
    add = ADD.replace("Node n =", "if (head == null) return; Node n =")
    code, report = judge(java(create, add))
    assert code == 0 and "It was set up with createSingleLinkedList first." in report["notes"]


def test_a_crash_inside_an_item_that_we_made_up_is_no_fault(judge):
    record = """class Album {
        java.util.List<String> names; int id;
        Album(int id, java.util.List<String> names) { this.id = id; this.names = names; }
        public String toString() { return id + names.get(0); }
    }"""
    show = (
        "void display() { for (Node n = head; n != null; n = n.next) System.out.println(n.item); }"
    )
    shuffle = "void shuffle() { display(); }"
    code, report = judge(
        java(ADD.replace("int x", "Album x"), show, shuffle, item="Album") + record
    )
    assert code == 0 and "add" in report["tested"]


def test_a_method_called_size_does_not_read_the_field_of_that_name(judge):
    size = "int size() { int n = 0; for (Node at = head; at != null; at = at.next) n++; return n; }"
    pop = "void pop() { if (size() > 0) head = head.next; }"
    assert judge(java(ADD, size, pop))[0] == 0
    assert judge(java(ADD, size, pop.replace("size()", "size")))[0] == 1


def test_a_sentinel_may_hold_a_blank_record(judge):
    source = """class Entry { int id; Entry() { } Entry(int id) { this.id = id; } }
    public class Chain {
        class Node { Entry item = new Entry(); Node next; }
        final Node first = new Node();
        void add(Entry x) { Node n = new Node(); n.item = x; n.next = first.next; first.next = n; }
        boolean isEmpty() { return first.next == null; }
    }"""
    code, report = judge(source)
    assert (code, report["tested"]) == (0, ["add", "isEmpty"])


def test_a_recursive_overload_may_leave_the_ends_to_its_caller(judge):
    step = "void reverse(Node head) { if (head.next == null) return;"
    step += " reverse(head.next); head.next.next = head; }"
    whole = """void reverse() {
        if (head == null) return;
        Node last = head;
        while (last.next != null) last = last.next;
        reverse(head); head.next = null; head = last;
    }"""
    assert judge(java(ADD, step, whole))[0] == 0


def test_a_comparator_is_given_where_the_plain_constructor_leaves_none(judge):
    makers = "java.util.Comparator<T> order; Chain() { }"
    makers += " Chain(java.util.Comparator<T> order) { this.order = order; }"
    add = ADD.replace("int x) {", "T x) { if (head != null) order.compare(x, head.item);")
    assert judge(java(makers, add, name="Chain<T>", item="T"))[0] == 0


def test_a_copy_whose_tail_is_never_set_is_told_so_and_offered_no_shared_nodes(judge):
    source = """public class Chain implements Cloneable {
        static class Node { int item; Node next; Node(int item) { this.item = item; } }
        Node head, tail;
        void addLast(int x) {
            Node n = new Node(x);
            if (head == null) head = n; else tail.next = n;
            tail = n;
        }
        public Chain clone() throws CloneNotSupportedException {
            Chain copy = (Chain) super.clone();
            if (head == null) return copy;
            Node end = copy.head = new Node(head.item);
            for (Node at = head.next; at != null; at = at.next) {
                Node made = new Node(at.item);
                end.next = made;
                end = made;
            }
            return copy;
        }
    }"""
    [found] = judge(source)[1]["faults"]
    assert found["message"].endswith("A write is missing: clone never sets the copy's tail.")


def test_a_class_may_say_what_its_bare_remove_takes_out(judge):
    source = """public class RemoveMiddle {
        static class Node { int item; Node next; Node(int item) { this.item = item; } }
        static void remove(Node head) {
            if (head == null || head.next == null) return;
            Node slow = head;
            for (Node fast = head.next.next; fast != null && fast.next != null; ) {
                fast = fast.next.next;
                slow = slow.next;
            }
            slow.next = slow.next.next;
        }
    }"""
    assert judge(source)[0] == 0


def test_a_parameter_is_unused_though_a_field_has_its_name(judge):
    pop = "void pop(int item) { if (head != null) { size -= head.item; head = head.next; } }"
    assert judge(java(ADD.replace(" size++;", ""), pop))[0] == 0


def test_an_insert_that_takes_the_head_and_a_node_is_no_way_to_fill(judge):
    source = """public class Chain {
        static class Node { int item; Node next; Node(int item) { this.item = item; } }
        static Node build(int[] items) {
            Node head = null;
            for (int i = items.length - 1; i >= 0; i--) {
                Node made = new Node(items[i]); made.next = head; head = made;
            }
            return head;
        }
        static void insertAfter(Node head, int val, Node node) {
            Node made = new Node(val); made.next = node.next; node.next = made;
        }
    }"""
    assert judge(source)[0] == 0


def test_a_class_is_found_by_an_import_of_the_node_inside_it(check, write):
    node = "public static class Node { public int item; public Node next; }"
    write(f"package lists; public class Links {{ {node} }}", "lists/Links.java")
    source = f"import lists.Links.Node;\npublic class Chain {{ Node head; int size; {ADD} }}"
    assert check(source, name="Chain.java")[0] == 0


def test_a_null_that_is_no_link_is_not_called_one(judge):
    count = "int size() { return name.length(); }"
    message = judge(java(ADD, "String name;", count))[1]["faults"][0]["message"]
    if "Cannot invoke" not in message:
        pytest.skip("before version 15, the JVM does not say what was null")
    assert "crashes on a value that is null" in message


def test_a_count_that_main_keeps_is_not_held_against_the_method_that_reads_it(judge):
    show = """void print() {
        if (count > 0) for (Node at = head; at != null; at = at.next) System.out.println(at.item);
    }"""
    main = "public static void main(String[] a) { new Chain().add(1); count++; }"
    code, report = judge(java("static int count;", ADD, show, main))
    assert (code, report["not_tested"]) == (0, ["print"])


@pytest.mark.parametrize(("rest", "code"), [("head.next", 0), ("null", 1)])
def test_a_class_that_is_abstract_for_no_reason_is_checked(judge, rest, code):
    take = f"void removeFirst() {{ if (head != null) {{ head = {rest}; size--; }} }}"
    assert judge(java(ADD, take).replace("public class", "public abstract class"))[0] == code


def test_a_class_that_leaves_an_inherited_method_open_stays_abstract(judge):
    source = java(ADD, name="Chain implements Runnable")
    code, message = judge(source.replace("public class", "public abstract class"))
    assert code == 2 and "does not compile" not in message and "is not abstract" not in message


def test_a_loop_that_never_moves_on_is_given_its_step_in_java(judge):
    seek = """boolean contains(int key) {
        Node at = head;
        boolean seen = false;
        while (at != null)
            seen |= at.item == key;
        return seen;
    }"""
    [found] = judge(java(ADD, seek))[1]["faults"]
    assert "With `at = at.next;` after this line, the call works." in found["message"]


def test_get_iterator_may_give_the_item_at_a_cursor(judge):
    get = """T getIterator() {
        if (iterator == null) throw new NullPointerException("off the end");
        return iterator.item;
    }"""
    members = ADD.replace("int x", "T x"), "Node iterator;", get
    assert judge(java(*members, name="Chain<T>", item="T"))[0] == 0


@pytest.mark.parametrize(
    ("count", "said"),
    [("size = other.size;", ""), ("", "never sets"), ("if (head != null) size++;", "last write")],
)
def test_a_copy_constructor_must_make_a_whole_copy(judge, count, said):
    copy = f"""Chain() {{}}
    Chain(Chain other) {{ head = copied(other.head); {count} }}
    private Node copied(Node from) {{
        if (from == null) return null;
        Node n = new Node();
        n.item = from.item;
        n.next = copied(from.next);
        return n;
    }}"""
    report = judge(java(ADD, copy, "int size() { return size; }"))[1]
    assert summary(report) == [("link", "Chain")] * bool(said) and "Chain" in report["tested"]
    for found in report["faults"]:
        assert found["operations"][-1] == "new Chain(the list)" and said in found["message"]


def test_a_helper_that_only_finds_where_to_insert_is_no_adder(judge):
    place = """Node insertTo(int x) {
        Node at = head;
        while (at.next != null) at = at.next;
        return at;
    }"""
    add = """void append(int x) {
        Node n = new Node();
        n.item = x;
        if (head == null) head = n; else insertTo(x).next = n;
    }"""
    assert judge(java(place, add))[0] == 0


def test_a_class_called_test_may_have_a_chain_of_its_own(check):
    assert check(java(ADD, name="Test"), name="Test.java")[1]["tested"] == ["add"]


def test_an_inner_iterator_is_no_list_of_its_own(judge):
    walker = """class ListWalker implements java.util.Iterator<Integer> {
        Node first = head;
        public boolean hasNext() { return first != null; }
        public Integer next() { int x = first.item; first = first.next; return x; }
        public void add(int x) { first.next = new Node(); }
    }"""
    assert [each["name"] for each in judge(java(ADD, walker))[1]["classes"]] == ["Chain"]


def test_the_authors_iterator_is_not_taken_for_the_list(judge):
    clear = "void wipe(Cursor at) { at.node.item = 0; }", "void bump(Cursor at) { at.node.item++; }"
    source = java(ADD, *clear, "void skip(Cursor at) { at.node = at.node.next; }")
    assert judge(f"{source}class Cursor {{ Chain.Node node; }}")[0] == 0


def test_one_letter_does_not_make_a_part_of_an_item_an_index(judge):
    assert judge(java(ADD.replace("add(int x)", "insert(int j, int x)")))[0] == 0


def test_a_field_that_only_a_constructor_sets_is_not_the_head(judge):
    source = """class Node { int item; Node next; }
    public class Chain {
        Node node;
        Chain() { }
        Chain(Node node) { this.node = node; }
        Node addFirst(Node at, int x) { Node n = new Node(); n.item = x; n.next = at; return n; }
    }"""
    assert judge(source)[1]["tested"] == ["addFirst"]


def test_a_class_that_keeps_lists_by_name_is_none_itself(judge):
    shelf = """class ListShelf {
        java.util.Map<String, Chain> lists = new java.util.HashMap<>();
        void push(String name, int x) { if (lists.containsKey(name)) lists.get(name).add(x); }
    }"""
    code, report = judge(java(ADD) + shelf)
    assert (code, report["name"]) == (0, "Chain")


def test_a_list_that_joins_and_compares_is_not_handed_itself(judge):
    same = "boolean same(Chain other) { return size == other.size; }"
    join = "void concatenate(Chain other) { size += other.size; }"
    assert faulty(judge(java(ADD, same, join))[1]) == {"concatenate"}


def test_a_field_with_the_name_of_a_stub_is_no_call_of_it(judge):
    take = "void removeFirst() { head = head.next; size--; }"
    report = judge(java(ADD, take, "int size() { return 0; }"))[1]
    assert summary(report) == [("empty", "removeFirst"), ("unwritten", "size")]


def test_a_wrapper_assumes_what_its_list_does(judge):
    take = """// Assumes that it is not empty.
    int removeFirst() { int x = head.item; head = head.next; size--; return x; }"""
    wrapper = """class Pile {
        Chain chain = new Chain();
        void push(int x) { chain.add(x); }
        int pop() { return chain.removeFirst(); }
    }"""
    assert judge(java(ADD, take) + wrapper)[0] == 0
    assert judge(java(ADD, take.replace("Assumes", "Hopes")) + wrapper)[0] == 1


def test_a_lone_boolean_is_no_item(judge):
    add = ADD.replace("int x)", "int x, boolean loud)")
    take = "void delete(boolean loud) { if (head != null) { head = head.next; size--; } }"
    assert judge(java(add, take))[0] == 0


def test_a_char_may_come_back_as_its_code(judge):
    push = ADD.replace("add(int", "push(char")
    pop = "int pop() { if (head == null) return -1; int x = head.item; head = head.next; size--;"
    source = java(
        push, f"{pop} return x; }} int peek() {{ return head == null ? -1 : head.item; }}"
    )
    code, report = judge(source.replace("int item", "char item"))
    assert code == 0 and "peek" in report["tested"]


def test_a_tail_that_only_its_getter_reads_is_blamed_on_the_adder(judge):
    report = judge(java("Node tail;", ADD, "Node getLast() { return tail; }"))[1]
    assert faulty(report) == {"add"} and "never sets tail" in report["faults"][0]["message"]


BY_INTERFACE = """interface Node { int item(); }
public class Chain {
    static class Cell implements Node {
        int item; Cell next;
        Cell(int item) { this.item = item; }
        public int item() { return item; }
    }
    private Cell head; private int size;
    void addFirst(Node given) { Cell n = (Cell) given; n.next = head; head = n; size++; }
    int size() { return size; }
    protected void finalize() { head = null; }
}"""


def test_nodes_may_come_by_an_interface_and_a_finalizer_is_left_alone(judge):
    code, report = judge(BY_INTERFACE)
    assert code == 0 and (report["tested"][0], report["not_tested"]) == ("addFirst", ["finalize"])


def test_an_heir_with_a_head_of_its_own_is_checked_on_that(judge):
    own = ADD.replace("add", "addFirst").replace("head", "first").replace("size++;", "")
    heir = f"class Other extends Chain {{ Node first; {own} }}"
    report = judge(java(ADD.replace("size++;", "")) + heir)[1]
    assert faulty(report) == {"add"} and "never sets first" in report["faults"][0]["message"]


@pytest.mark.parametrize(("name", "code"), [("addLast", 0), ("pop", 1)])
def test_a_stack_may_switch_off_a_method_of_the_list_that_it_wraps(judge, name, code):
    take = "void pop() { if (head != null) { head = head.next; size--; } }"
    stubs = {"addLast": "void pop() { list.pop(); } void addLast(int x)", "pop": "void pop()"}
    stack = "class Stack { Chain list = new Chain(); void push(int x) { list.add(x); }"
    stack += f"{stubs[name]} {{ throw new UnsupportedOperationException(); }} }}"
    last = """void addLast(int x) {
        if (head == null) { add(x); return; }
        Node at = head;
        while (at.next != null) at = at.next;
        at.next = new Node(); at.next.item = x; size++;
    }"""
    assert judge(java(ADD, take, last) + stack)[0] == code


def test_a_stacks_add_works_at_its_top_though_no_chain_is_seen(judge):
    [fault] = judge("""public class Chain {
        static class Node { int item; Node next; }
        static Node top;
        static class Stack {
            void add(int x) { Node n = new Node(); n.item = x; n.next = top; top = n; }
            int pop() {
                if (top == null) return -1;
                Node old = top; top = top.next;
                return top == null ? -1 : old.item;
            }
        }
    }""")[1]["faults"]
    assert "returns -1, but should return 1" in fault["message"]
