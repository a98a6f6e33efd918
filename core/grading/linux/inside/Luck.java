package glassbox;

import java.util.Collections;
import java.util.List;
import java.util.Random;

/** Luck for Java. The copy of a program that is compiled calls this in place of the usual sources of chance. */
public final class Luck extends Random {
    /** The seed, the number of choices, and then the draws. */
    private static final String[] SETTINGS = System.getenv("GLASSBOX_LUCK").split(" ");
    private static final Random SEEDS = new Random(Long.parseLong(SETTINGS[0]) * 0x9e3779b97f4a7c15L);
    private static final Luck SHARED = new Luck();
    private static int nextDraw = 2;
    private static long millis = 1_000_000_000_000L + SEEDS.nextInt(Integer.MAX_VALUE) * 257L;

    public Luck() { super(SEEDS.nextLong()); }

    private static boolean isSteered() { return nextDraw < SETTINGS.length; }
    private static int draw(int bound) { return Integer.parseInt(SETTINGS[nextDraw++]) % bound; }

    @Override public int nextInt(int bound) {
        return isSteered() && bound > 0 ? draw(bound) : super.nextInt(bound);
    }

    public int nextInt(int origin, int bound) { return origin + nextInt(bound - origin); }

    @Override public double nextDouble() {
        int choices = Integer.parseInt(SETTINGS[1]);
        return isSteered() ? (draw(choices) + 0.5) / choices : super.nextDouble();
    }

    public static Luck current() { return SHARED; }
    public static double random() { return SHARED.nextDouble(); }
    public static void shuffle(List<?> list) { Collections.shuffle(list, SHARED); }
    public static void shuffle(List<?> list, Random random) { Collections.shuffle(list, random); }

    public static long currentTimeMillis() { return ++millis; }
    public static long nanoTime() { return currentTimeMillis() * 1_000_003; }
    public static void sleep(long length) throws InterruptedException { millis += length; }
    public static void sleepSeconds(long length) throws InterruptedException { sleep(1000 * length); }
}
