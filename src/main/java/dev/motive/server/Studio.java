package dev.motive.server;

import static java.util.concurrent.TimeUnit.NANOSECONDS;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import dev.motive.api.FileWatch;
import dev.motive.input.BadInput;
import dev.motive.input.Problem;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The one thread that runs the world and answers every page, so that all of them see the same. */
final class Studio implements AutoCloseable {
    private record Answer(
            long re, @Nullable Object value, @Nullable List<Problem> problems) {}

    private final ScheduledThreadPoolExecutor thread = new ScheduledThreadPoolExecutor(
            1, work -> Threads.named("world", work), new ThreadPoolExecutor.DiscardPolicy());
    private final List<Client> clients = new ArrayList<>();
    private final ExecutorService compiler;
    private final Scenarios scenarios;
    private final Edits edits;
    private final Requests requests;
    private @Nullable Future<?> nextTick;
    private long tickedAt;
    private int version;

    Studio(Launch launch, @Nullable Function<Company.Host, Company> inviting) {
        this(launch, inviting, Threads.single("compiler"));
    }

    @SuppressWarnings("FutureReturnValueIgnored") // It runs until the thread is shut down, and catches what it throws.
    Studio(Launch launch, @Nullable Function<Company.Host, Company> inviting, ExecutorService compiler) {
        this.compiler = compiler;
        thread.setRemoveOnCancelPolicy(true);
        Errands errands = new Errands(compiler, work -> post(work, 0));
        Session first = inviting == null ? Session.of(launch) : new SharedSession(launch, inviting, this::post);
        scenarios = new Scenarios(launch, first, errands);
        edits = new Edits(errands);
        requests = new Requests(scenarios, edits, errands);
        long interval = FileWatch.INTERVAL.toNanos();
        thread.scheduleWithFixedDelay(() -> perform(this::noticeChanges), interval, interval, NANOSECONDS);
    }

    /** Looks for what has changed by itself: saved files, and a view's work on other threads. */
    private void noticeChanges() {
        Session session = scenarios.current();
        edits.noticeSaved(session);
        if (session.view().hasNews()) {
            session.touch();
        }
    }

    @SuppressWarnings("FutureReturnValueIgnored") // What the work throws is caught.
    private void post(Runnable work, long delayNanos) {
        thread.schedule(() -> perform(work), delayNanos, NANOSECONDS);
    }

    void admit(Client client) {
        post(() -> clients.add(client), 0);
    }

    void dismiss(Client client) {
        client.close();
        post(() -> clients.remove(client), 0);
    }

    void receive(Client client, String message) throws InterruptedException {
        client.awaitTurn();
        try {
            JsonNode request = Web.JSON.readTree(message);
            post(() -> answer(client, request), 0);
        } catch (JsonProcessingException unreadable) {
            reply(client, 0, null, new BadInput("that is not JSON", ""));
        }
    }

    @SuppressWarnings("FutureReturnValueIgnored") // The page is told of a failure.
    private void answer(Client client, JsonNode request) {
        if (request.path("do").asText().equals("drawn")) {
            client.hasDrawn();
            client.endTurn();
            return;
        }
        long id = request.path("id").asLong();
        try {
            requests.answer(client, request).whenComplete((value, failure) -> reply(client, id, value, failure));
        } catch (RuntimeException | VirtualMachineError failure) {
            reply(client, id, null, failure);
        }
    }

    private static void reply(Client client, long id, @Nullable Object value, @Nullable Throwable failure) {
        client.send(new Answer(id, value, failure == null ? null : Failures.problemsOf(failure)));
        client.endTurn();
    }

    /** Does one thing, shows what came of it, and sets the clock. */
    private void perform(Runnable work) {
        try {
            try {
                work.run();
            } finally {
                scenarios.current().afterWork();
            }
            publish();
        } catch (RuntimeException | VirtualMachineError failure) {
            scenarios.current().halt(Failures.problemsOf(failure).get(0));
        }
        windClock();
    }

    private void publish() {
        Session session = scenarios.current();
        if (version != session.version()) {
            version = session.version();
            clients.forEach(Client::outdate);
        }
        clients.forEach(client -> client.catchUp(session, scenarios));
    }

    /** The world waits while nobody is watching or playing. */
    private void windClock() {
        Session session = scenarios.current();
        if (nextTick != null) {
            nextTick.cancel(false);
            nextTick = null;
        }
        if (session.isPlaying() && (!clients.isEmpty() || session.hasPlayers())) {
            long wait = tickedAt + session.nanosPerTick() - System.nanoTime();
            nextTick = thread.schedule(() -> perform(this::tick), wait, NANOSECONDS);
        } else {
            // So that the first tick comes as soon as it plays.
            tickedAt = System.nanoTime() - session.nanosPerTick();
        }
    }

    private void tick() {
        tickedAt = System.nanoTime();
        scenarios.current().advance();
    }

    @Override
    public void close() {
        thread.shutdownNow();
        compiler.shutdownNow();
    }
}
