# Builds the exported machine. A program that links libaslkit.a also needs -lgmp -pthread.
CFLAGS ?= -O2 -Wall -Wextra
OBJECTS = aslkit.o dpi.o executable.o host.o numbers.o objects.o program.o

all: libaslkit.a libaslkit.so

libaslkit.a: $(OBJECTS)
	$(AR) rcs $@ $^

libaslkit.so: $(OBJECTS)
	$(CC) $(CFLAGS) $(LDFLAGS) -shared -o $@ $^ -lgmp -pthread

%.o: %.c aslkit.h asl.h entries.h executable.h host.h machine.h
	$(CC) $(CPPFLAGS) $(CFLAGS) -fPIC -fvisibility=hidden -c -o $@ $<

clean:
	$(RM) $(OBJECTS) libaslkit.a libaslkit.so

.PHONY: all clean
