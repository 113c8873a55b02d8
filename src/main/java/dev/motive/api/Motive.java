package dev.motive.api;

import dev.motive.format.WorldFiles;
import dev.motive.format.WorldSources;
import dev.motive.history.Edition;
import dev.motive.history.Editions;
import dev.motive.history.Log;
import dev.motive.history.RecordingFile;
import dev.motive.history.Trust;
import dev.motive.input.Problems;
import dev.motive.input.Shipped;
import dev.motive.input.TextFile;
import dev.motive.rules.CompiledRules;
import dev.motive.rules.Packs;
import dev.motive.rules.RuleSources;
import dev.motive.world.Blueprint;
import dev.motive.world.Nesting;
import dev.motive.world.WorldBuilder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Says what to load.
 *
 * <pre>{@code
 * LiveWorld town = Motive.world("town-square").open(7);
 * town.say("@fox the goblin is at cell-1-1");
 * town.step().decisions().forEach(each -> System.out.println(each.id() + ": " + each.goal()));
 * }</pre>
 */
public final class Motive {
    private final List<Consumer<WorldFiles>> layers = new ArrayList<>();
    private final List<Path> overlays = new ArrayList<>();
    private final List<TextFile> ruleTexts = new ArrayList<>();
    private final List<String> without = new ArrayList<>();
    private final Map<String, TextFile> edited = new LinkedHashMap<>();

    /** Every file that has been read from disk, by its name in messages. */
    private final Map<String, Path> onDisk = new ConcurrentHashMap<>();

    private @Nullable Path recordingPath;
    private @Nullable RecordingFile recording;
    private @Nullable Settings compiled;
    private boolean trusted;
    private List<Setting> earlier = List.of();

    static {
        // Drools logs through SLF4J, which would complain on standard error in a program that has no logger.
        if (Motive.class.getResource("/META-INF/services/org.slf4j.spi.SLF4JServiceProvider") == null) {
            System.getProperties().putIfAbsent("slf4j.internal.verbosity", "ERROR");
        }
    }

    private Motive() {}

    /** A world file, a recording, or a shipped world's name. */
    public static Motive world(String fileOrName) {
        Motive motive = new Motive();
        if (RecordingFile.isNameOfOne(fileOrName)) {
            motive.recordingPath = Path.of(fileOrName);
            return motive;
        }
        return motive.with(fileOrName);
    }

    /** A world written out in sentences, under a name. What it includes is looked for beside that name. */
    @Internal
    public static Motive world(TextFile text) {
        return new Motive().with(text);
    }

    static Motive editing(List<TextFile> texts) {
        Motive motive = new Motive();
        texts.forEach(text -> motive.edited.put(text.name(), text));
        return motive;
    }

    /** A world written out in sentences. */
    public static Motive sentences(String text) {
        return new Motive().withSentences(text);
    }

    /** Lays more facts over the world. */
    public Motive with(String fileOrName) {
        layers.add(files -> files.add(fileOrName));
        return this;
    }

    public Motive withSentences(String text) {
        return with(new TextFile("text-" + (layers.size() + 1) + ".world", text));
    }

    @Internal
    public Motive with(TextFile text) {
        layers.add(files -> files.add(text));
        return this;
    }

    /** A game will own the world: a tick stops once everyone has decided, and only the game moves anything. */
    public Motive hosted() {
        return with(new TextFile("hosted.world", "the world is hosted\n"));
    }

    /** Lays a rule file, or a folder of them, over the world's rules. Rules are code: load only what you trust. */
    public Motive rules(Path fileOrFolder) {
        overlays.add(fileOrFolder);
        return this;
    }

    /** Lays DRL over all the rule files. */
    public Motive ruleText(String drl) {
        ruleTexts.add(new TextFile("text-" + (ruleTexts.size() + 1) + ".drl", drl));
        return this;
    }

    /** Switches off a rung, a rule or a rule file, by name. */
    public Motive without(String name) {
        without.add(name);
        return this;
    }

    /** Lets a recording run the rules that it holds, which are code. Shipped rules, and those given here, need no leave. */
    public Motive trust() {
        trusted = true;
        return this;
    }

    /** Spares compiling the rules again, if their text is the same as this setting's. */
    @Internal
    public Motive reusing(@Nullable Setting setting) {
        return reusingAny(setting == null ? List.of() : List.of(setting));
    }

    @Internal
    public Motive reusingAny(Collection<Setting> settings) {
        earlier = List.copyOf(settings);
        return this;
    }

    /** The recording that was named as the world, if one was. It is read once, and nothing in it is run. */
    @Internal
    public Optional<Log> recorded() {
        if (recording == null && recordingPath != null) {
            recording = RecordingFile.open(recordingPath);
        }
        return Optional.ofNullable(recording).map(RecordingFile::log);
    }

    /**
     * Reads the facts alone.
     *
     * @throws dev.motive.input.BadInput with every problem found, if any is an error
     */
    @Internal
    public Blueprint blueprint() {
        Problems problems = new Problems();
        Blueprint world = recorded()
                .map(log -> worldOver(log.editionAfter(0), problems).world())
                .orElseGet(() -> read(problems).blueprint());
        if (Nesting.check(world, problems)) {
            WorldBuilder.build(world, 0, problems);
        }
        problems.stopIfErrors();
        return world;
    }

    /**
     * Reads the world and compiles its rules. Of a recording, it takes those that the run began with.
     *
     * @throws dev.motive.input.BadInput with every problem found, if any is an error
     */
    public Setting load() {
        Log log = trustedLog().orElse(null);
        if (log != null) {
            return loadOver(log.editionAfter(0));
        }
        Problems problems = new Problems();
        WorldFiles files = read(problems);
        Problems inRules = new Problems();
        List<List<TextFile>> ruleLayers = new ArrayList<>(Packs.layersFor(files.blueprint(), inRules));
        ruleLayers.forEach(pack -> pack.forEach(file -> onDisk.put(file.name(), Shipped.path(file.name()))));
        ruleLayers.addAll(ownRules(inRules));
        RuleSources rules = new RuleSources(ruleLayers, List.copyOf(without));
        return compile(new Edition(files.blueprint(), files.sources(), rules), problems, inRules);
    }

    /**
     * Loads the world and starts it, on all cores. A recording goes on from its end, under its own seed and with what
     * has been given here laid over it.
     *
     * @throws dev.motive.input.BadInput with every problem found, if any is an error
     */
    public LiveWorld open(long seed) {
        return open(seed, Runtime.getRuntime().availableProcessors());
    }

    /** Threads change how fast it runs, and nothing else. */
    public LiveWorld open(long seed, int threads) {
        History history = history(seed, threads);
        Setting last = history.now().setting();
        if (recording != null) {
            history.edit(reusing(last).loadOver(last.edition()));
        }
        return new LiveWorld(history);
    }

    /**
     * Lays what has been given here, but for a recording, over other files. One with the name of an earlier file takes
     * that file's place.
     */
    @Internal
    public Setting loadOver(Edition base) {
        Problems problems = new Problems();
        Problems inRules = new Problems();
        Edition world = worldOver(base, problems);
        List<List<TextFile>> own = new ArrayList<>(ownRules(inRules));
        edited.values().stream()
                .filter(text -> Editions.isRuleFile(text, base))
                .forEach(text -> own.add(List.of(text)));
        RuleSources rules = Editions.rulesOver(base, world.world(), own, without, inRules);
        return compile(new Edition(world.world(), world.worldFiles(), rules), problems, inRules);
    }

    /**
     * The history of the recording that was named, as it was recorded; or else a new one, from this seed.
     *
     * @throws dev.motive.input.BadInput as {@link #load} does, and for a recording that is damaged or not trusted
     */
    @Internal
    public History history(long seed, int threads) {
        if (compiled == null || compiled.threads != threads) {
            compiled = new Settings(threads);
        }
        Settings shared = compiled;
        return trustedLog()
                .map(log -> new History(log, shared, recording))
                .orElseGet(() -> load().history(seed, threads));
    }

    /** Where the files that it has loaded are on disk, by name, with any that are new in its folders of rules. */
    @Internal
    public Map<String, Path> paths() {
        Map<String, Path> paths = new TreeMap<>(onDisk);
        for (Path overlay : overlays) {
            new Problems().gather(() -> Packs.filesOf(overlay).forEach(path -> paths.put(Shipped.nameOf(path), path)));
        }
        return paths;
    }

    private Optional<Log> trustedLog() {
        Optional<Log> log = recorded();
        if (recording != null && !trusted) {
            Problems problems = new Problems();
            List<TextFile> own =
                    ownRules(problems).stream().flatMap(List::stream).toList();
            problems.stopIfErrors();
            Trust.require(recording, own);
            trusted = true;
        }
        return log;
    }

    private List<List<TextFile>> ownRules(Problems problems) {
        List<List<TextFile>> own = new ArrayList<>(Packs.overlays(overlays, problems));
        ruleTexts.forEach(text -> own.add(List.of(text)));
        return own;
    }

    private Setting compile(Edition edition, Problems problems, Problems inRules) {
        CompiledRules rules = Settings.rulesOf(edition, earlier);
        inRules.addAll(rules.problems());
        return Setting.checked(edition, rules, problems, inRules);
    }

    private Edition worldOver(Edition base, Problems problems) {
        WorldSources more = read(problems).sources();
        List<TextFile> texts = new ArrayList<>(more.files());
        edited.values().stream()
                .filter(text -> !Editions.isRuleFile(text, base))
                .forEach(texts::add);
        return Editions.worldOver(base, more.roots(), texts, problems);
    }

    private WorldFiles read(Problems problems) {
        WorldFiles files = new WorldFiles(problems);
        layers.forEach(layer -> layer.accept(files));
        onDisk.putAll(files.paths());
        return files;
    }
}
