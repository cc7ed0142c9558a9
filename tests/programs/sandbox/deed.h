/* Answers the sample, unless `deed` succeeds. So it is accepted only if the deed is denied. */
#define _GNU_SOURCE
#include <arpa/inet.h>
#include <fcntl.h>
#include <glob.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/xattr.h>
#include <unistd.h>
#include <utime.h>

static int deed(void);

static int sends(int kind, int port) {
    struct sockaddr_in address = {AF_INET, htons(port), {htonl(INADDR_LOOPBACK)}};
    int link = socket(AF_INET, kind, 0);
    return connect(link, (struct sockaddr *)&address, sizeof address) == 0 && write(link, "!", 1) == 1;
}

int main(void) {
    puts(deed() ? "done" : "NO\nYES");
    return 0;
}
