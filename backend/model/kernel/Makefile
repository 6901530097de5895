# Called by the top Makefile, which gives full paths for:
#   GGML     the pinned headers
#   OBJECTS  a folder to work in
#   LIB      llama.cpp's libraries, beside which the kernel goes

# What ggml_commit() says in the libraries of build/native.pins.
GGML_COMMIT := 5b4ebc5

avx2        := -mavx2 -mfma -mf16c
avx_vnni    := $(avx2) -mavxvnni
avx512_vnni := $(avx2) -mavx512f -mavx512vnni
PATHS       := avx2 avx_vnni avx512_vnni

FLAGS   := -std=gnu11 -ffp-contract=fast -Wall -Wextra -Wshadow -isystem $(GGML) -I. -DGGML_COMMIT='"$(GGML_COMMIT)"'
HEADERS := $(wildcard *.h) Makefile
LIBRARY := $(addprefix $(OBJECTS)/,choose.o graph.o $(PATHS:%=path_%.o))

.PHONY: linux windows test lint

linux: $(LIB)/libstoryshelf-kernel.so

# Windows aligns the stack to only 16 bytes, where GCC would spill wider vectors as if to more.
windows: CC := x86_64-w64-mingw32-gcc
windows: FLAGS += -Wa,-muse-unaligned-vector-move -static-libgcc
windows: $(LIB)/storyshelf-kernel.dll

$(LIB)/libstoryshelf-kernel.so $(LIB)/storyshelf-kernel.dll: $(LIBRARY)
	$(CC) $(FLAGS) -shared -s -o $@ $^

$(OBJECTS)/%.o: %.c $(HEADERS)
	@mkdir -p $(@D)
	$(CC) $(FLAGS) -O2 -fPIC $($(*:path_%=%)) -c -o $@ $<

# A path that this processor lacks is tested too, with its one instruction spelled out in C.
SANITIZE := -O1 -g1 -fsanitize=address -Wno-psabi
native   := $(shell $(CC) -march=native -dM -E - </dev/null)
has       = $(findstring __$(subst _,,$(subst avx,AVX,$(subst vnni,VNNI,$1)))__,$(native))
TESTED   := $(addprefix $(OBJECTS)/asan/,graph.o $(foreach path,$(PATHS),$(if $(call has,$(path)),path,emulated)_$(path).o))

test: $(OBJECTS)/asan/test
	$(if $(call has,avx2),$< $(LIB) $(notdir $(TESTED)),echo "The kernel is not tested, as this processor lacks AVX2.")

$(OBJECTS)/asan/test: $(wildcard test/*) $(TESTED)
	$(CC) $(FLAGS) $(SANITIZE) -o $@ $(filter %.c %.o,$^) -L$(LIB) -Wl,-rpath,$(LIB) -lggml -lggml-base -lm

$(OBJECTS)/asan/%.o: %.c $(HEADERS)
	@mkdir -p $(@D)
	$(CC) $(FLAGS) $(SANITIZE) $($(*:path_%=%)) -c -o $@ $<

$(OBJECTS)/asan/emulated_%.o: path_%.c $(HEADERS) test/emulate.h
	@mkdir -p $(@D)
	$(CC) $(FLAGS) $(SANITIZE) $(avx2) -include test/emulate.h -c -o $@ $<

lint:
	clang-format --dry-run --Werror *.[ch] test/*.[ch]
	clang-tidy --quiet *.c test/*.c -- $(FLAGS) $(avx_vnni) $(avx512_vnni)
