package dev.motive.history;

import dev.motive.format.WorldSources;
import dev.motive.input.TextFile;
import dev.motive.rules.RuleSources;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * All that is needed to play a run again: its seed, its files and its inputs. Keyframes only make that quick. One
 * thread adds to it, while another may {@link #copy} it to disk.
 */
public final class Log {
    /** The characters of reports that are kept in memory. A game sends them for as long as it runs. */
    public static final long MOST_REPORTED = 64_000_000;

    private static final long MOST_KEYFRAME_BYTES = 256L << 20;

    private final long seed;
    private final List<Edition> editions;
    private final List<Input> inputs;
    private final List<Keyframe> keyframes;
    private Shelf shelf = Shelf.EMPTY;
    private long keyframeBytes;
    private long reportLength;
    private int firstTick;
    private volatile int lastTick;

    public Log(long seed, Edition first) {
        this(seed, List.of(first), List.of(), 0);
    }

    /** Its inputs are then to be {@linkplain #restore restored}. */
    Log(long seed, List<Edition> editions, List<Keyframe> keyframes, int lastTick) {
        this.seed = seed;
        this.editions = new ArrayList<>(editions);
        inputs = new ArrayList<>();
        this.keyframes = new ArrayList<>(keyframes);
        this.lastTick = lastTick;
        weigh();
    }

    private Log(Log other) {
        seed = other.seed;
        editions = new ArrayList<>(other.editions);
        inputs = new ArrayList<>(other.inputs);
        keyframes = new ArrayList<>(other.keyframes);
        shelf = other.shelf;
        keyframeBytes = other.keyframeBytes;
        reportLength = other.reportLength;
        firstTick = other.firstTick;
        lastTick = other.lastTick;
    }

    /** It reads no input, since a shared game makes one for every reply. */
    public synchronized Log copy() {
        return new Log(this);
    }

    public long seed() {
        return seed;
    }

    /** The earliest that can be played again: 0, unless it has {@linkplain #forgetOlderReports forgotten} some. */
    public int firstTick() {
        return firstTick;
    }

    public int lastTick() {
        return lastTick;
    }

    /** The first, and then one for each edit. */
    public List<Edition> editions() {
        return List.copyOf(editions);
    }

    /** A report that has been shelved has no text here. */
    public List<Input> inputs() {
        return List.copyOf(inputs);
    }

    public int inputCount() {
        return inputs.size();
    }

    /** Whole, even if it has to be read from the recording. */
    public Input input(int number) {
        Input kept = inputs.get(number);
        return number < shelf.size() && kept.isReport() ? shelf.fetch(number) : kept;
    }

    /** How many inputs it begins with that an earlier copy of it does too. */
    @SuppressWarnings("ReferenceEquality") // If it still has the copy's very first and last, it has only grown.
    int inputsSharedWith(Log earlier) {
        int count = earlier.inputs.size();
        boolean hasGrown = count > 0
                && count <= inputs.size()
                && inputs.get(0) == earlier.inputs.get(0)
                && inputs.get(count - 1) == earlier.inputs.get(count - 1);
        return hasGrown ? count : sharedStart(earlier.inputs, inputs);
    }

    static int sharedStart(List<?> one, List<?> other) {
        int shared = 0;
        while (shared < Math.min(one.size(), other.size()) && one.get(shared).equals(other.get(shared))) {
            shared++;
        }
        return shared;
    }

    List<Keyframe> keyframes() {
        return keyframes;
    }

    /** How many inputs came before this tick ran. */
    public int inputsBefore(int tick) {
        int low = 0;
        for (int high = inputs.size(); low < high; ) {
            int middle = (low + high) >>> 1;
            if (inputs.get(middle).tick() <= tick) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }

    /** The one in force once so many inputs had been taken. */
    public Edition editionAfter(int inputCount) {
        return editions.get(editsAmong(inputCount));
    }

    private int editsAmong(int inputCount) {
        return editions.size() == 1
                ? 0
                : (int) inputs.stream().limit(inputCount).filter(Input::isEdit).count();
    }

    /** The latest from which this tick is still to be run. */
    public Optional<Keyframe> keyframeBefore(int tick) {
        return keyframes.stream().takeWhile(each -> each.tick() < tick).reduce((earlier, later) -> later);
    }

    public void reach(int tick) {
        lastTick = tick;
    }

    /** Adds a line that has been answered, and the ticks that it ran. */
    public synchronized void add(String kind, String text, int ticks) {
        restore(new Input(lastTick + 1, inputs.size() - inputsBefore(lastTick), kind, text, ticks));
        lastTick += ticks;
    }

    void restore(Input input) {
        inputs.add(input);
        reportLength += input.isReport() ? input.text().length() : 0;
        if (input.kind().equals(Input.FORGOTTEN)) {
            weigh();
        }
    }

    public synchronized void add(Edition next) {
        Edition last = editions.get(editions.size() - 1);
        editions.add(sharing(next, last));
        add(Input.EDIT, String.join(", ", next.changesSince(last)), 0);
    }

    /** An edit reads every file afresh, and should cost the memory of only those that changed. */
    private static Edition sharing(Edition next, Edition last) {
        List<TextFile> kept = last.files();
        return new Edition(
                next.world().equals(last.world()) ? last.world() : next.world(),
                new WorldSources(
                        next.worldFiles().roots(), sharing(next.worldFiles().files(), kept)),
                new RuleSources(
                        next.rules().layers().stream()
                                .map(layer -> sharing(layer, kept))
                                .toList(),
                        next.rules().without()));
    }

    private static List<TextFile> sharing(List<TextFile> files, List<TextFile> kept) {
        return files.stream()
                .map(file -> kept.stream().filter(file::equals).findFirst().orElse(file))
                .toList();
    }

    /** Keeps how things stand at the end of the log. */
    public void keep(Keyframe.Content content) {
        add(Keyframe.of(content, inputs.size()));
    }

    private synchronized void add(Keyframe keyframe) {
        if (!keyframes.isEmpty() && keyframes.get(keyframes.size() - 1).tick() == keyframe.tick()) {
            keyframeBytes -= keyframes.remove(keyframes.size() - 1).packed().length;
        }
        keyframes.add(keyframe);
        keyframeBytes += keyframe.packed().length;
        if (keyframeBytes > MOST_KEYFRAME_BYTES) {
            thin();
        }
    }

    /** Leaves about half of the keyframes, evenly spread. */
    private void thin() {
        long spacing = 2L * (lastTick - firstTick) / keyframes.size();
        List<Keyframe> all = List.copyOf(keyframes);
        keyframes.clear();
        long previous = firstTick == 0 ? 0 : -spacing;
        for (Keyframe keyframe : all) {
            if (keyframe.tick() - previous >= spacing) {
                keyframes.add(keyframe);
                previous = keyframe.tick();
            }
        }
        weigh();
    }

    private void weigh() {
        keyframeBytes =
                keyframes.stream().mapToLong(each -> each.packed().length).sum();
        reportLength = lengthOfReportsFrom(0);
        boolean forgot = inputs.stream().anyMatch(input -> input.kind().equals(Input.FORGOTTEN));
        firstTick = forgot && !keyframes.isEmpty() ? keyframes.get(0).tick() + 1 : 0;
    }

    private long lengthOfReportsFrom(int number) {
        return inputs.subList(number, inputs.size()).stream()
                .filter(Input::isReport)
                .mapToLong(input -> input.text().length())
                .sum();
    }

    /** Whether it should now shelve or forget some. */
    public boolean hasTooManyReports() {
        return reportLength > MOST_REPORTED;
    }

    /** Leaves its older reports to a file that holds every input so far, and keeps half as many as it may. */
    synchronized void shelveOlderReports(Path file) {
        List<Input> shelved = new ArrayList<>();
        for (int at = shelf.size(); reportLength > MOST_REPORTED / 2; at++) {
            Input input = inputs.get(at);
            shelved.add(input);
            if (input.isReport()) {
                reportLength -= input.text().length();
                inputs.set(at, new Input(input.tick(), input.sequence(), input.kind(), "", input.ticks()));
            }
        }
        shelf = shelf.with(shelved, file);
    }

    /** Lets go of about the older half of its reports, and then begins at a keyframe. */
    public synchronized void forgetOlderReports() {
        // The last tick is played again from the keyframe before it, and explained from the tick before that.
        Keyframe start = null;
        for (Keyframe keyframe : keyframes) {
            if (keyframe.tick() < lastTick - 1
                    && (start == null || lengthOfReportsFrom(start.inputs()) > MOST_REPORTED / 2)) {
                start = keyframe;
            }
        }
        if (start != null && start.tick() >= firstTick && start.inputs() >= shelf.size()) {
            beginAt(start);
        }
    }

    private void beginAt(Keyframe start) {
        int before = inputs.size();
        shelf = Shelf.EMPTY;
        inputs.subList(0, start.inputs()).removeIf(Input::isReport);
        inputs.add(0, new Input(1, 0, Input.FORGOTTEN, "", 0));
        int fewer = before - inputs.size();
        keyframes.removeIf(keyframe -> keyframe.tick() < start.tick());
        keyframes.replaceAll(keyframe -> new Keyframe(keyframe.tick(), keyframe.inputs() - fewer, keyframe.packed()));
        weigh();
    }

    /** Forgets what came after a tick and so many inputs. A line that ran past that tick is cut short. */
    public synchronized void cut(int tick, int inputCount) {
        editions.subList(editsAmong(inputCount) + 1, editions.size()).clear();
        inputs.subList(inputCount, inputs.size()).clear();
        shelf = shelf.upTo(inputCount);
        inputs.replaceAll(input -> input.tick() - 1 + input.ticks() <= tick
                ? input
                : new Input(input.tick(), input.sequence(), input.kind(), input.text(), tick - input.tick() + 1));
        keyframes.removeIf(keyframe -> keyframe.tick() > tick || keyframe.inputs() > inputCount);
        weigh();
        lastTick = tick;
    }
}
