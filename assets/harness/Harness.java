package tempter;

import java.io.*;
import java.net.URL;
import java.net.URLClassLoader;

/** Runs a program many times in one JVM, each time freshly loaded. harness.c describes the jobs. */
public final class Harness {
    public static int[] at;
    public static long workLeft, nodes;

    private static final int MAX_SITES = 1 << 16;
    private static long mostWork;
    private static volatile boolean isRunning, hasCrashed;
    private static final PrintStream OUT =
        new PrintStream(new BufferedOutputStream(new FileOutputStream(FileDescriptor.out))) {
            @Override public void close() { flush(); }
        };

    public static void stop() { throw new Error("over the limit on work"); }

    /** The arguments are the folder of the program's classes, and its main class. */
    public static void main(String[] arguments) throws Exception {
        DataInputStream jobs = new DataInputStream(new BufferedInputStream(System.in));
        Runtime.getRuntime().addShutdownHook(new Thread(() -> { if (isRunning) report("exit"); }));
        for (String line; (line = jobs.readLine()) != null; ) {
            String[] numbers = line.split(" ");
            byte[] selection = new byte[Integer.parseInt(numbers[1])], input = new byte[Integer.parseInt(numbers[2])];
            jobs.readFully(selection);
            jobs.readFully(input);
            at = new int[MAX_SITES];
            String[] pairs = new String(selection).trim().split(" ");
            for (int i = 1; i < pairs.length; i += 2) at[Integer.parseInt(pairs[i - 1])] = Integer.parseInt(pairs[i]);
            workLeft = mostWork = Long.parseLong(numbers[0]);
            nodes = 0;
            System.setIn(new ByteArrayInputStream(input));
            System.setOut(OUT);
            isRunning = true;
            hasCrashed = false;
            run(new File(arguments[0]).toURI().toURL(), arguments[1]);
            report(hasCrashed ? "crash" : "ok");
        }
    }

    private static void report(String ending) {
        isRunning = false;
        OUT.print("\n\036tempter " + (workLeft < 0 ? "slow" : ending) + " " + (mostWork - workLeft) + " " + nodes + "\n");
        OUT.flush();
    }

    private static void run(URL folder, String name) throws Exception {
        ClassLoader loader = new URLClassLoader(new URL[] {folder}, ClassLoader.getSystemClassLoader().getParent()) {
            @Override protected Class<?> findClass(String wanted) throws ClassNotFoundException {
                return wanted.equals(Harness.class.getName()) ? Harness.class : super.findClass(wanted);
            }
        };
        ThreadGroup threads = new ThreadGroup("program") {
            @Override public void uncaughtException(Thread thread, Throwable error) { hasCrashed = true; }
        };
        new Thread(threads, () -> {
            try {
                java.lang.reflect.Method main = loader.loadClass(name).getMethod("main", String[].class);
                main.setAccessible(true);
                main.invoke(null, (Object) new String[0]);
            } catch (Throwable error) {
                hasCrashed = true;
            }
        }).start();
        for (Thread[] running = new Thread[1]; threads.enumerate(running) > 0; ) running[0].join();
    }
}
