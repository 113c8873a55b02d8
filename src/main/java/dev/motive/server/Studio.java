package dev.motive.server;

import static java.util.concurrent.TimeUnit.NANOSECONDS;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import dev.motive.api.FileWatch;
import dev.motive.input.BadInput;
import dev.motive.input.Origin;
import dev.motive.input.Problem;
import dev.motive.mind.RuleFailure;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The one thread that runs the world and answers every page, so that all of them see the same. */
final class Studio implements AutoCloseable {
    private record Answer(
            long re, @Nullable Object value, @Nullable List<Problem> problems) {}

    private final ScheduledThreadPoolExecutor thread =
            new ScheduledThreadPoolExecutor(1, new ThreadPoolExecutor.DiscardPolicy());
    private final List<Client> clients = new ArrayList<>();
    private final Scenarios scenarios;
    private final Requests requests;
    private @Nullable Future<?> nextTick;
    private long tickedAt;
    private int version;

    @SuppressWarnings("FutureReturnValueIgnored") // It runs until the thread is shut down, and catches what it throws.
    Studio(Launch launch, @Nullable Function<Company.Host, Company> inviting) {
        thread.setRemoveOnCancelPolicy(true);
        scenarios = new Scenarios(
                launch, inviting == null ? Session.of(launch) : new SharedSession(launch, inviting, this::post));
        requests = new Requests(scenarios);
        long interval = FileWatch.INTERVAL.toNanos();
        thread.scheduleWithFixedDelay(
                () -> perform(() -> scenarios.current().noticeChanges()), interval, interval, NANOSECONDS);
    }

    @SuppressWarnings("FutureReturnValueIgnored") // What the work throws is caught.
    private void post(Runnable work, long delayNanos) {
        thread.schedule(() -> perform(work), delayNanos, NANOSECONDS);
    }

    void admit(Client client) {
        thread.execute(() -> perform(() -> clients.add(client)));
    }

    void dismiss(Client client) {
        thread.execute(() -> perform(() -> {
            clients.remove(client);
            client.close();
        }));
    }

    void receive(Client client, String message) throws InterruptedException {
        client.awaitTurn();
        thread.execute(() -> perform(() -> answer(client, message)));
    }

    private void answer(Client client, String message) {
        long id = 0;
        try {
            JsonNode request = Client.JSON.readTree(message);
            id = request.path("id").asLong();
            if (request.path("do").asText().equals("drawn")) {
                client.hasDrawn();
            } else {
                client.send(new Answer(id, requests.answer(client, request), null));
            }
        } catch (JsonProcessingException unreadable) {
            client.send(new Answer(id, null, List.of(new Problem(true, Origin.NOWHERE, "that is not JSON", ""))));
        } catch (RuntimeException | VirtualMachineError failure) {
            client.send(new Answer(id, null, problemsOf(failure)));
        } finally {
            client.endTurn();
        }
    }

    static List<Problem> problemsOf(Throwable failure) {
        if (failure instanceof OutOfMemoryError) {
            return List.of(new Problem(
                    true,
                    Origin.NOWHERE,
                    "Java ran out of memory",
                    "Reset, or give it more, as with MOTIVE_JAVA_OPTS=-Xmx8g."));
        }
        if (failure instanceof BadInput bad) {
            return bad.problems();
        }
        if (failure instanceof RuleFailure broken) {
            return List.of(broken.problem());
        }
        Thread.currentThread().getUncaughtExceptionHandler().uncaughtException(Thread.currentThread(), failure);
        return List.of(new Problem(true, Origin.NOWHERE, "Motive itself failed: " + failure, "Its terminal has more."));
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
            scenarios.current().halt(problemsOf(failure).get(0));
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
    }
}
