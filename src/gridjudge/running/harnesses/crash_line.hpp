// Put before a copy whose statements say which line they are on, where the compiler has no sanitizers.
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>

static volatile int gridjudge_line;

// After a block or a call, the line is again that of the statement round it.
struct GridjudgeAt {
    int before;
    explicit GridjudgeAt(int line) : before(gridjudge_line) { gridjudge_line = line; }
    ~GridjudgeAt() { gridjudge_line = before; }
};

static void gridjudge_crashed(int number) {
    const char* name = number == SIGSEGV ? "SIGSEGV" : number == SIGFPE ? "SIGFPE" : number == SIGILL ? "SIGILL" : "SIGABRT";
    if (FILE* report = (fopen)("../crash", "w")) {
        fprintf(report, "\n%s\n%d\n", name, gridjudge_line);
        fclose(report);
    }
    _Exit(1);
}

static const bool gridjudge_listens = (signal(SIGSEGV, gridjudge_crashed), signal(SIGFPE, gridjudge_crashed),
                                       signal(SIGILL, gridjudge_crashed), signal(SIGABRT, gridjudge_crashed), true);
