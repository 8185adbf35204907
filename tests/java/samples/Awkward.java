package course.week3;

import java.util.*;

public class Awkward implements Iterable<Card> {
    static int made;
    static final List<Integer> LOG = new ArrayList<>();
    static final Random DICE = new Random(1);
    Link head;

    public Awkward() { made++; }

    protected void add(Card card) {
        Link link = new Link(card);
        link.setNext(head);
        head = link;
    }
    void add(int times, Card card) {
        for (int i = 0; i < times; i++)
            add(card);
    }
    Card last() {
        Link at = head;
        while (at.getNext() != null) at = at.getNext();
        return at.card;
    }
    Card lastOrNull() {
        try {
            return last();
        } catch (NullPointerException empty) {
            return null;
        }
    }
    void knot() { head.setNext(head); }
    void chatter() { while (true) { try { System.out.println("again"); } catch (Exception e) { } } }
    String grow() { String all = ""; do all += "more"; while (true); }
    int deep(int n) { return deep(n + 1) + 1; }
    void quit() { System.out.print("Underflow"); System.exit(1); }
    void halt() { Runtime.getRuntime().halt(3); }
    int ask() { return new Scanner(System.in).nextInt(); }
    void refuse() { if (head == null) throw new NullPointerException("empty"); }
    int library() { return LOG.get(5); }
    static int log(int n) { LOG.add(n); return LOG.size(); }
    static int roll() { return DICE.nextInt(1000); }
    static String types(long a, char b, Card.Suit c, double[] d, List<String> e) {
        return a + " " + b + " " + c + " " + d[0] + " " + e.get(0).length();
    }
    void pause() throws Exception { Thread.sleep(60_000); }
    private int unwritten() { return 0; }
    public Iterator<Card> iterator() { return List.of(head.card).iterator(); }
}

class Link {
    final Card card;
    private Link next;
    Link(Card card) { this.card = card; }
    Link getNext() { return next; }
    void setNext(Link next) { this.next = next; }
}

class Card {
    enum Suit { CLUBS, HEARTS }
    Card(int rank, Suit suit) { }
}
