package dev.motive.server;

import dev.motive.api.History;
import dev.motive.api.Setting;
import dev.motive.api.Simulation;
import dev.motive.explain.Breakpoint;
import dev.motive.input.BadInput;
import dev.motive.input.Problem;
import dev.motive.input.SavedFile;
import dev.motive.language.Wording;
import dev.motive.language.prose.RichText;
import dev.motive.mind.RuleFailure;
import dev.motive.scenario.ScenarioWriter;
import dev.motive.world.Blueprint;
import dev.motive.world.Entity;
import dev.motive.world.Names;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/** One open world: its run, the one that it is compared with, and its transport. */
sealed class Session permits GameSession, SharedSession {
    private static final AtomicInteger VERSIONS = new AtomicInteger();
    private static final double SLOWEST = 0.1;

    /** The seed is text, since it may not fit a JavaScript number. */
    record Status(
            int tick,
            int last,
            boolean playing,
            double speed,
            String seed,
            int version,
            @Nullable Problem halt,
            String culprit) {}

    private final String id = UUID.randomUUID().toString();
    private final Launch launch;
    private final View view;
    private final Sources sources;
    private final Inspector inspector = new Inspector(this::run);
    private Run run;
    private @Nullable Rival rival;
    private @Nullable Problem halt;
    /** Who set off the breakpoint that it has stopped at, or "". */
    private String culprit = "";

    private boolean playing;
    private double speed;
    private int version;
    private Blueprint worded = Blueprint.EMPTY;
    private Wording wording = new Wording(List.of());

    Session(Launch launch) {
        this.launch = launch;
        view = Views.of(launch.history().now());
        run = new Run(launch.history(), view);
        speed = view.usualSpeed();
        sources = new Sources(launch, run.setting());
        playing = view.opensPlaying() && run.history.lastTick() == 0;
        touch();
    }

    static Session of(Launch launch) {
        return launch.game() == null ? new Session(launch) : new GameSession(launch, launch.game());
    }

    /** Whether its clock runs though no page is open. */
    boolean hasPlayers() {
        return false;
    }

    /** Called after each thing that the world's thread does. */
    void afterWork() {}

    /** Throws {@link BadInput} if no other world may be opened in its place. */
    void requireCanLeave() {}

    /** Itself, unless another must take its place. */
    Session upToDate() {
        return this;
    }

    /** Different each time that a world is opened. */
    String id() {
        return id;
    }

    String name() {
        return launch.name();
    }

    View view() {
        return view;
    }

    Sources sources() {
        return sources;
    }

    Inspector inspector() {
        return inspector;
    }

    Run run() {
        return run;
    }

    Simulation shown() {
        return run.shown();
    }

    long seed() {
        return run.history.seed();
    }

    int version() {
        return version;
    }

    /** Has every page look again. */
    void touch() {
        version = VERSIONS.incrementAndGet();
    }

    /** One that is gone is given up only while playing, so that its end can be looked into. */
    String whomToFollow(String wanted) {
        boolean stays = !wanted.isEmpty() && (!playing || Cast.placed(shown(), wanted) != null);
        return stays
                ? wanted
                : Cast.named(shown().stage(), Names.stemOf(wanted))
                        .or(() -> view.lead(shown()))
                        .map(Entity::id)
                        .orElse(wanted);
    }

    /** If the world cannot be shown, the status says why, and the files can still be edited. */
    Map<String, Object> sections(String followedId) {
        Map<String, Object> sections = new HashMap<>();
        try {
            addWorld(sections, followedId);
        } catch (RuntimeException failure) {
            playing = false;
            halt = Failures.problemsOf(failure).get(0);
        }
        int tick = shown().tick();
        sections.put(
                "status",
                new Status(
                        tick, run.history.lastTick(), playing, speed, Long.toString(seed()), version, halt, culprit));
        sections.put("chat", run.transcript.upTo(tick));
        sections.put("files", sources.files(run.setting()));
        sections.put("breakpoints", inspector.breakpoints());
        return sections;
    }

    private void addWorld(Map<String, Object> sections, String followedId) {
        Simulation shown = shown();
        Entity followed = Cast.placed(shown, followedId);
        Cast cast = Cast.of(shown, followed);
        sections.putAll(view.sections(shown, followed));
        sections.put("cast", cast);
        sections.put("examples", view.examples(shown, followed));
        sections.put(
                "words",
                view.completions(shown)
                        .orElseGet(() -> Words.forChat(shown.stage().state(), cast)));
        sections.put("senses", Hearings.areHeldIn(shown.stage()));
        Society.of(shown, followed).ifPresent(society -> sections.put("society", society));
        if (!followedId.isEmpty()) {
            sections.put(
                    "focus",
                    Focus.of(shown, followedId, wordingFor(shown.setting().world())));
        }
    }

    private Wording wordingFor(Blueprint world) {
        if (!world.equals(worded)) {
            worded = world;
            wording = new Wording(world.facts());
        }
        return wording;
    }

    boolean isPlaying() {
        return playing;
    }

    long nanosPerTick() {
        return speed == 0 ? 0 : (long) (1e9 / speed);
    }

    void setPlaying(boolean wanted) {
        playing = wanted;
        halt = null;
        culprit = "";
        touch();
    }

    void setSpeed(double ticksASecond) {
        speed = ticksASecond <= 0 ? 0 : Math.max(SLOWEST, ticksASecond);
        touch();
    }

    @Nullable
    Problem halt() {
        return halt;
    }

    void halt(Problem why) {
        setPlaying(false);
        halt = why;
    }

    void step() {
        setPlaying(false);
        advance();
    }

    void stepBack() {
        seek(shown().tick() - 1);
    }

    void seek(int tick) {
        setPlaying(false);
        run.show(tick);
    }

    /** Runs a tick or, in the past, replays one. */
    void advance() {
        touch();
        if (!run.isAtEnd()) {
            run.show(shown().tick() + 1);
            return;
        }
        if (!view.isReady(shown())) {
            playing &= !view.isOver(shown());
            return;
        }
        try {
            inspector.watch(shown(), run.history::step).ifPresent(this::stopAt);
            run.noteLatest();
            RichText told = view.tell(shown());
            if (!told.spans().isEmpty()) {
                run.transcript.add(new Transcript.Entry(shown().tick() - 1, shown().tick(), "", told, true, null));
            }
            playing &= !view.isOver(shown());
        } catch (RuleFailure broken) {
            halt(broken.problem());
        }
    }

    private void stopAt(Breakpoint.Hit hit) {
        halt(inspector.describe(hit));
        culprit = hit.agent();
    }

    void restart(Setting setting, long seed) {
        Run fresh = new Run(setting.history(seed, launch.threads()), view);
        if (run.history.lastTick() == 0) {
            go(fresh);
        } else {
            leaveFor(
                    fresh,
                    seed == seed() ? "Started again" : "Started again, with the seed " + seed + " for " + seed());
        }
    }

    void branch() {
        if (!run.isAtEnd()) {
            leaveFor(run.branch(), "Branched after tick " + shown().tick());
        }
    }

    /** The old run becomes the one to compare with. */
    void leaveFor(Run next, String cause) {
        // A command may have run ticks in the new one already.
        rival = new Rival(run, cause, Math.min(shown().tick(), next.history.lastTick()));
        go(next);
    }

    void go(Run next) {
        run = next;
        inspector.forget();
        setPlaying(playing);
    }

    void swap() {
        Rival old = rival;
        if (old != null) {
            old.run.show(shown().tick());
            rival = new Rival(run, "Went back to the earlier run", old.parted);
            go(old.run);
        }
    }

    /**
     * Gives the reason if the line is refused, and otherwise "". One that changes the past branches there.
     *
     * @param isChat even in a world that has a game to take it as a command
     */
    String say(String line, boolean isChat, boolean andStep) {
        touch();
        Run into = run.isAtEnd() ? run : run.branch();
        int tick = shown().tick();
        Controls controls = new Controls(into, inspector);
        View.Response answer = isChat ? View.Response.of(view.type(into.history, line)) : view.command(controls, line);
        if (answer.changed() && !into.equals(run)) {
            leaveFor(into, "Branched after tick " + tick);
        }
        if (controls.undoneTo != null) {
            rival = rival == null ? null : rival.undoneTo(controls.undoneTo);
            go(run);
        }
        int ended = shown().tick();
        run.transcript.add(new Transcript.Entry(
                Math.min(tick, ended), ended, line, answer.text(), answer.accepted(), controls.command));
        run.noteLatest();
        if (controls.hit != null) {
            stopAt(controls.hit);
        } else if (answer.accepted() && andStep) {
            step();
        }
        return answer.accepted() ? "" : answer.text().plain();
    }

    /** Goes on under other files, and gives any new warnings. In the past, that branches. */
    List<Problem> use(Setting next) {
        Setting last = run.setting();
        int tick = shown().tick();
        boolean inPlace = run.isAtEnd();
        Run other = run.branch();
        History.Edit edit = (inPlace ? run : other).history.edit(next);
        if (!next.edition().equals(last.edition())) {
            String cause = "Edited " + String.join(", ", edit.files()) + " after tick " + tick;
            if (inPlace) {
                rival = new Rival(other, cause, tick);
                go(run);
            } else {
                leaveFor(other, cause);
            }
        }
        return edit.warnings();
    }

    String save(String name, boolean overChanges) {
        touch();
        return sources.save(run.setting(), name, overChanges);
    }

    void setBreakpoint(String rule, boolean on) {
        inspector.setBreakpoint(rule, on);
        touch();
    }

    void record(Path file, boolean mayReplace) {
        run.history.save(file, mayReplace);
        touch();
    }

    /** Writes the shown tick as a test: the state before it, and what then happened. */
    void writeScenario(Path file, String title) {
        int tick = Math.max(1, shown().tick());
        SavedFile.write(file, ScenarioWriter.of(run.history.before(tick), title, launch.folder()), false);
    }

    Rival.@Nullable SideBySide comparison() {
        return rival == null ? null : rival.compare(run, view);
    }
}
