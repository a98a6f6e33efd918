package glassbox;

import java.io.FileOutputStream;
import java.io.IOException;
import java.util.Collections;
import java.util.List;
import java.util.Random;

/** The copy of a Java program that is compiled calls this in place of the usual sources of chance and time. */
public final class RandomOverride extends Random {
    private static final long SEED = Long.parseLong(System.getenv("GLASSBOX_SEED"));
    private static final Random SEEDS = new Random(SEED * 0x9e3779b97f4a7c15L);
    private static final RandomOverride SHARED = new RandomOverride();
    private static FileOutputStream draws;
    private static long millis = SEED * 1000;
    /** With an edge seed this is 0 or 1 until the first draw, which is then the lowest or the highest. */
    private static long edge = SEED - 2_000_000_000;

    public RandomOverride() { super(SEEDS.nextLong()); }

    @Override protected int next(int bits) {
        try {
            if (draws == null) draws = new FileOutputStream(System.getenv("GLASSBOX_DRAWS"), true);
            draws.write('.');
        } catch (IOException uncounted) {
            // The game can go on without the count.
        }
        edge = -1;
        return super.next(bits);
    }

    @Override public int nextInt(int bound) { return (int) atEdge(edge, 0, bound - 1, super.nextInt(bound)); }
    @Override public double nextDouble() { return atEdge(edge, 1e-6, 1 - 1e-6, super.nextDouble()); }

    private static double atEdge(long edge, double lowest, double highest, double drawn) {
        return edge == 0 ? lowest : edge == 1 ? highest : drawn;
    }

    public static RandomOverride current() { return SHARED; }
    public static double random() { return SHARED.nextDouble(); }
    public static void shuffle(List<?> list) { Collections.shuffle(list, SHARED); }
    public static void shuffle(List<?> list, Random random) { Collections.shuffle(list, random); }

    public static long currentTimeMillis() { return ++millis; }
    public static long nanoTime() { return currentTimeMillis() * 1_000_003; }
    public static void sleep(long length) throws InterruptedException { millis += length; }
    public static void sleepSeconds(long length) throws InterruptedException { sleep(1000 * length); }
}
