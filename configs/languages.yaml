# The languages that Nonet knows. This file is built into the program.
#
# To change a language or add one, write a file of the same shape that has only the keys to change,
# and pass it with --languages, or save it as ~/.config/nonet/languages.yaml:
#
#   languages:
#     c: {flags: [-std=c99, -O2]}
#
# docs/languages.md describes every key and every {placeholder}.
format: 1
languages:
  c:
    name: C
    extensions: [.c]
    package: gcc libc6-dev
    version: [gcc, --version]
    # The -Wno-error flags keep, on GCC 14 and later, what earlier versions accept with a warning.
    flags: [-std=gnu17, -O2, -Wno-error=implicit-function-declaration, -Wno-error=implicit-int,
            -Wno-error=int-conversion, -Wno-error=incompatible-pointer-types]
    # Static programs start much faster, and gold links them in about two thirds of the time.
    # -fcommon lets a header define a global variable, as older compilers do.
    # -std is here too, for flags that leave it out: GCC 15 would choose C23, and refuse old code.
    compile: [gcc, -std=gnu17, "{flags}", -fcommon, -pipe, -static, -s, -o, "{out}/program",
              "{includes}", "{sources}", -lm]
    # GCC 14 made these warnings errors. -fpermissive undoes that, but older versions complain of it.
    retry:
      when: ["[-Wreturn-mismatch]", "[-Wdeclaration-missing-parameter-type]", "[-Wimplicit-int]",
             "[-Wimplicit-function-declaration]", "[-Wint-conversion]",
             "[-Wincompatible-pointer-types]"]
      flags: [-fpermissive]
      unless: [-pedantic-errors, --pedantic-errors]
    faster: &gold {ld.gold: [-fuse-ld=gold, -fno-use-linker-plugin, "-Wl,--build-id=none"]}
    sanitize: [gcc, -std=gnu17, "{flags}", -O0, -g1, -w, -pipe, "-fsanitize=address,undefined",
               -fno-sanitize-recover=all, -o, "{out}/program", "{includes}", "{sources}", -lm]
    # Valgrind needs a program that is linked dynamically. An optimiser could remove a leak.
    memcheck: [gcc, -std=gnu17, "{flags}", -fcommon, -O0, -gdwarf-4, -w, -pipe, -o, "{out}/program",
               "{includes}", "{sources}", -lm]
    # For a program that fails. Some of these warnings need the optimiser.
    warn: [gcc, -std=gnu17, "{flags}", -fcommon, -O2, -Wall, -Wextra, -Wlogical-op, -Wduplicated-cond,
           -Wno-unused-result, -Wno-error, -fno-diagnostics-show-caret, -pipe, -o, "{out}/program",
           "{includes}", "{sources}", -lm]
    warnings: &warnings
      - when: [assignment used as truth value]
        say: a condition uses =, which assigns. To compare, write ==.
      - when: [do not have their mathematical meaning, -Wbool-compare, suggest parentheses around comparison in operand of ‘==’]
        say: a comparison is compared again, as in a < b < c. Write a < b && b < c.
      - when: [suggest parentheses around comparison in operand]
        say: "& or | stands next to a comparison, and the comparison is done first. Add brackets, or write && or ||."
      - when: ["[-Wempty-body]"]
        say: a semicolon ends this if or else, so the next statement always runs.
      - when: ["[-Wmisleading-indentation]"]
        say: only one statement belongs to this if or loop, though the next one is indented too. Add braces, or remove a stray semicolon.
      - when: [control reaches end of non-void, no return statement in function]
        say: this function can end without returning a value.
      - when: ["*’, but argument", expects a matching, "‘int’, but argument 2 has type ‘double",
               expects argument of type ‘double’]
        say: a % in the format does not fit its argument. Check the type, and in scanf check the &.
      - when: [statement with no effect, statement has no effect, value computed is not used, comma expression has no effect]
        say: something is computed here and never used. An = may be missing, or == may stand for =.
      - when: [comparison with string literal, comparison between pointer and integer, "[-Warray-compare]"]
        say: "== compares addresses here, and not texts. Use strcmp for strings, and single quotes for one character."
      - when: ["[-Wlogical-op]", "[-Wtautological-compare]", "[-Wduplicated-cond]", "[-Wint-in-bool-context]"]
        say: this condition, or a part of it, always has the same result or repeats another.
      - when: ["[-Warray-bounds", "[-Waggressive-loop-optimizations]", "[-Wstringop-overflow"]
        say: an index can go past the end of its array.
      - when: ["[-Wsizeof-array-argument]", "[-Wsizeof-pointer-div]"]
        say: sizeof gives the size of a pointer here, and not that of the array. Pass the length along.
      - when: ["[-Wreturn-local-addr]"]
        say: the function returns the address of a local variable, which no longer exists after that.
      - when: ["[-Woverflow]", "[-Wshift-count-overflow]"]
        say: a value is too large for its type.
      - when: ["[-Wmultichar]"]
        say: single quotes hold more than one character. Use double quotes for a string.
      - when: ["[-Wsequence-point]"]
        say: a variable is changed and used in one expression, and the order of the two is not fixed.
      - &divides_by_zero
        when: [division by zero]
        say: it divides by zero.
    unoptimised: [gcc, -std=gnu17, "{flags}", -fcommon, -O0, -w, -fno-diagnostics-show-caret, -pipe,
                  -static, -s, -o, "{out}/program", "{includes}", "{sources}", -lm]
    run: ["{program}/program"]
    warm: native
    signs: [<stdio.h>, "printf(", "scanf(", int main]
    probe: "#include <stdio.h>\nint main(void) { return puts(\"ok\") < 0; }"
    too_large: &too_large [relocation truncated to fit, relocation overflow]
    several_mains: &several_mains ["multiple definition of `main'", "multiple definition of 'main'"]
    missing_names: &missing_names [unknown type name, undeclared, implicit declaration, not declared,
      not been declared, does not name a, is not a member of, incomplete, undefined, expected class-name,
      is not a template, "expected ‘=’, ‘,’, ‘;’, ‘asm’ or ‘__attribute__’ before"]
    own_errors: &own_errors ["error: stray ", "error: extended character", missing terminating,
      "error: unterminated", invalid preprocessing directive, No such file or directory, "without #if"]
    compile_hints:
      - &curly_quotes
        when: ['stray ‘\342’', extended character “, extended character ”, extended character ‘,
               'illegal character: ''\u201', (U+201]
        say: &retype_quotes The source has curly quotes or dashes, which word processors and slides
          put in. Retype them in a code editor.
      - &odd_space
        when: ['stray ‘\302’', "extended character \u00a0", 'illegal character: ''\u00a0', U+00A0]
        say: &retype_spaces The source has non-breaking spaces, which come from pasting from a web
          page or a PDF. Retype the spaces on the line named.
      - &windows_header
        when: ["conio.h: No such", "indows.h: No such", "stdafx.h: No such", "pch.h: No such"]
        say: "This header exists only on Windows. Remove its #include, and calls such as getch()
          and clrscr()."
      - when: ["iostream: No such", "stdc++.h: No such", "cstdio: No such", "vector: No such"]
        say: This is C++ in a file that is named as C. Give it the extension .cpp.
      - &defined_twice
        when: [multiple definition of]
        say: A function or variable is defined in two files, often through a header. Define it in
          one source file, and only declare it in the header.
      - &secure_functions
        when: [scanf_s, printf_s, gets_s, strcpy_s]
        say: Functions that end in _s exist only in Visual Studio. Use the plain ones, such as scanf.
      - &no_main
        when: ["undefined reference to `main'", "undefined reference to 'main'"]
        say: &no_main_words There is no main function. Check its spelling, and that every file was
          handed in.
      - &undefined_function
        when: [undefined reference to]
        say: A function is called but never defined. Check its spelling, and that every file was
          handed in.
      - &missing_header
        when: [No such file or directory]
        say: "An #include names a file that isn't there. Check its spelling and its capitals, and
          that it was handed in."
      - &semicolon
        when: [expected ‘;’, "expected ‘,’ or ‘;’", "expected ‘=’, ‘,’, ‘;’",
               expected initializer before, "';' expected"]
        say: &semicolon_words A semicolon is missing, on the line named or at the end of the one
          before it.
      - &open_brace
        when: [at end of input, reached end of file while parsing]
        say: &open_brace_words A closing brace } is missing.
      - when: [unknown type name ‘bool’, ‘true’ undeclared, ‘false’ undeclared]
        say: "In C, bool, true and false need #include <stdbool.h>."
      - &undeclared
        when: [undeclared, was not declared in this scope, cannot find symbol]
        say: A name is used that was not declared. Check its spelling and its capitals, and whether
          it needs a header or an import.

  cpp:
    name: C++
    extensions: [.cpp, .cc, .cxx, .c++]
    also_compiles: [.c]
    package: g++
    version: [g++, --version]
    flags: [-std=gnu++20, -O2]
    compile: [g++, "{flags}", -pipe, -static, -s, -o, "{out}/program", "{includes}", "{sources}", -lm]
    faster: *gold
    sanitize: [g++, "{flags}", -O0, -g1, -w, -pipe, "-fsanitize=address,undefined",
               -fno-sanitize-recover=all, -D_GLIBCXX_SANITIZE_VECTOR, -o, "{out}/program",
               "{includes}", "{sources}", -lm]
    memcheck: [g++, "{flags}", -O0, -gdwarf-4, -w, -pipe, -o, "{out}/program", "{includes}",
               "{sources}", -lm]
    warn: [g++, "{flags}", -O2, -Wall, -Wextra, -Wlogical-op, -Wduplicated-cond, -Wno-unused-result,
           -Wno-error, -fno-diagnostics-show-caret, -pipe, -o, "{out}/program", "{includes}",
           "{sources}", -lm]
    warnings: *warnings
    unoptimised: [g++, "{flags}", -O0, -w, -fno-diagnostics-show-caret, -pipe, -static, -s, -o,
                  "{out}/program", "{includes}", "{sources}", -lm]
    precompile: [g++, "{flags}", -x, c++-header, "{sources}", -o, "{out}/header.h.gch"]
    precompiled_headers: [bits/stdc++.h, iostream]
    run: ["{program}/program"]
    warm: native
    signs: [<stdio.h>, "printf(", "scanf(", int main, <iostream>, <bits/stdc++.h>, <cstdio>, "std::",
            using namespace]
    probe: "#include <cstdio>\nint main() { return std::puts(\"ok\") < 0; }"
    too_large: *too_large
    several_mains: *several_mains
    missing_names: *missing_names
    own_errors: *own_errors
    out_of_memory: ["std::bad_alloc"]
    compile_hints:
      - *curly_quotes
      - *odd_space
      - *windows_header
      - *defined_twice
      - *secure_functions
      - when: [must return ‘int’]
        say: In C++, main must be declared as int main().
      - when: ["did you mean ‘std::"]
        say: 'Names from the standard library need std:: in front, or "using namespace std;".'
      - *no_main
      - *undefined_function
      - *missing_header
      - *semicolon
      - *open_brace
      - *undeclared
    crashes:
      - when: ["std::out_of_range"]
        say: "uncaught std::out_of_range: an index or a number is out of range"
      - when: ["std::invalid_argument"]
        say: "uncaught std::invalid_argument: text that is not a number was converted to one"
      - when: [terminate called after throwing]
        say: an exception was thrown and never caught

  python:
    name: Python
    extensions: [.py]
    entry: python
    package: python3
    version: [python3, --version]
    # Only a syntax check: the sources themselves are the program.
    compile: [python3, -I, -S, -c,
              "import sys; sys.tracebacklimit = 0; p = sys.argv[1]; compile(open(p, 'rb').read(), p, 'exec')",
              "{main}"]
    # For a problem's own sources: also finds a name that nothing in the file defines.
    check:
      - python3
      - -I
      - -S
      - -c
      - |
        import ast, builtins, dis, sys
        sys.tracebacklimit = 0
        path = sys.argv[1]
        text = open(path, "rb").read()
        blocks = [compile(text, path, "exec")]
        known = {*dir(builtins), "exit", "quit", "help", "copyright", "credits", "license"}
        used = set()
        for block in blocks:
            blocks += [value for value in block.co_consts if hasattr(value, "co_code")]
            for step in dis.get_instructions(block):
                if step.opname in ("STORE_NAME", "STORE_GLOBAL"): known.add(step.argval)
                if step.opname in ("LOAD_NAME", "LOAD_GLOBAL"): used.add(step.argval)
        nodes = list(ast.walk(ast.parse(text)))
        words = {getattr(node, key, "") for node in nodes for key in ("id", "attr", "name")
                 if isinstance(getattr(node, key, ""), str)}
        if not words & {"*", "exec", "globals", "locals", "vars", "modules", "NameError", "builtins"}:
            for line, name in sorted((n.lineno, n.id) for n in nodes if isinstance(n, ast.Name)):
                if name in used - known and not name.startswith("__"):
                    sys.exit("%s:%d: the name %s is not defined" % (path, line, name))
      - "{main}"
    run: [python3, -s, -B, "{program}/{main}"]
    warm: python
    environment: [PYTHONHASHSEED=0]
    signs: &python_signs ["print(", "input()", "def ", import sys, "elif ", " in range("]
    probe: print("ok")
    out_of_memory: [MemoryError]
    warnings:
      - when: ['SyntaxWarning: "is']
        say: '"is" asks whether two things are the same object. To compare values, write == or !=.'
      - when: [perhaps you missed a comma]
        say: a comma or an operator is missing.
    compile_hints: &python_hints
      - *curly_quotes
      - *odd_space
      - when: [Missing parentheses in call to 'print']
        say: This is Python 2. In Python 3, write print("text") with parentheses.
      - when: [TabError, IndentationError]
        say: The indentation is uneven. Indent each block by four spaces, and use no tabs.
      - when: ["expected ':'"]
        say: A line that starts with if, for, while or def must end in a colon.
    crashes: &python_crashes
      - {when: [IndexError], say: "IndexError: a list index is out of range"}
      - {when: [EOFError], say: "EOFError: the program read past the end of the input"}
      - {when: [ValueError], say: "ValueError: often text that is not a number given to int()"}
      - {when: [KeyError], say: "KeyError: a key is not in the dictionary or set"}
      - {when: [NameError], say: "NameError: a name is used before it has a value"}
      - {when: [TypeError], say: "TypeError: a value is of the wrong type"}
      - {when: [ZeroDivisionError], say: "ZeroDivisionError: division by zero"}
      - {when: [RecursionError], say: "RecursionError: the recursion is too deep"}
      - {when: [ModuleNotFoundError], say: "ModuleNotFoundError: an imported module is not installed"}
      - {when: [ImportError], say: "ImportError: a module does not have what is imported from it"}
      - {when: [AttributeError], say: "AttributeError: an object has no method or field of that name"}
      - {when: [UnboundLocalError], say: "UnboundLocalError: a variable is used before it has a value"}
      - {when: [SyntaxError, IndentationError], say: "SyntaxError: one of its files is not valid Python"}
      - {when: [FileNotFoundError], say: "FileNotFoundError: read from standard input, not a file"}

  java:
    name: Java
    extensions: [.java]
    entry: java
    package: default-jdk-headless
    version: [java, --version]
    flags: [-source, "17", -target, "17"]
    # Inline concatenation needs no linking when the program runs, so every case starts sooner.
    compile: [javac, "-J-XX:+UseSerialGC", "-J-XX:TieredStopAtLevel=1", "-J-XX:-UsePerfData",
              -J-Xmx1g, "{flags}", -encoding, UTF-8, "-proc:none", "-Xlint:-options",
              -XDstringConcat=inline, -d, "{out}", "{sources}"]
    # The heap gets the problem's whole memory limit, and the virtual machine's own needs come on top.
    # On Java 17, only G1 can map the archived heap, which makes a start about a sixth shorter.
    run: [java, "-XX:+UseG1GC", "-XX:-UsePerfData", "-XX:ActiveProcessorCount=1",
          "-XX:-UseContainerSupport", "-Xmx{memory_mib}m", -Xss64m, "-Xlog:disable", -Djava.io.tmpdir=.,
          -cp, "{program}", "{main}"]
    warm: java
    extra_memory: 160MiB
    extra_processes: 24
    host_paths: [/etc/java*]
    signs: [public static void main, System.out., System.in, import java.]
    probe: "public class Probe { public static void main(String[] words) {} }"
    out_of_memory: [java.lang.OutOfMemoryError]
    warnings: [*divides_by_zero]
    missing_names: [cannot find symbol, does not exist]
    own_errors: [package org.junit, package junit., package org.hamcrest, package org.mockito,
      package org.assertj, package org.testng, package java., package javax., "location: package java.",
      "symbol:   class Scanner\n", "of type PrintStream\n", "of type Scanner\n", "of type String\n",
      "location: class System\n", "location: class Math\n", "location: class Integer\n",
      should be declared in a file named, unmappable character, possible lossy conversion,
      "types: String cannot be converted to int", "types: int cannot be converted to String",
      is already defined in method]
    compile_hints:
      - *curly_quotes
      - *odd_space
      - when: ["symbol:   class Scanner"]
        say: Scanner needs "import java.util.Scanner;" at the top of the file.
      - when: [No class has the method]
        say: There is no main method. Check its spelling, and that it is public static void.
      - when: [cannot be referenced from a static context]
        say: main is static, so the methods and fields that it uses must be static too.
      - *semicolon
      - *open_brace
      - *undeclared
    crashes: &java_crashes
      - {when: [IndexOutOfBoundsException], say: "IndexOutOfBoundsException: an index is out of range"}
      - {when: [NullPointerException], say: "NullPointerException: an object or array was never created"}
      - {when: [InputMismatchException, NumberFormatException], say: "text that is not a number was read as one"}
      - {when: [NoSuchElementException], say: "NoSuchElementException: the program read past the end of the input"}
      - {when: [ArithmeticException], say: "ArithmeticException: division by zero"}
      - {when: [StackOverflowError], say: "StackOverflowError: the recursion is too deep"}

  rust:
    name: Rust
    extensions: [.rs]
    entry: module
    package: rustc
    version: [rustc, --version]
    flags: [--edition=2021, -O]
    # Without a name of its own, the crate would take the file's, which may not be a valid one.
    compile: [rustc, "{flags}", --crate-name=program, -Ctarget-feature=+crt-static, -Cstrip=symbols,
              -o, "{out}/program", "{main}"]
    run: ["{program}/program"]
    warm: native
    signs: ["fn main()", println!, "let mut ", "use std::"]
    probe: fn main() { println!("ok"); }
    too_large: *too_large
    out_of_memory: [memory allocation of]
    missing_names: [file not found for module, "couldn't read", "`main` function not found",
      unresolved import, failed to resolve, cannot find]
    own_errors: ["error: expected", "error: unexpected", unclosed delimiter, mismatched closing delimiter,
      unknown start of token, unterminated]
    compile_hints:
      - when: ['unknown start of token: \u{201']
        say: *retype_quotes
      - when: ['unknown start of token: \u{a0}']
        say: *retype_spaces
      - when: [use of undeclared crate or module, can't find crate for, maybe a missing crate]
        say: Only the standard library is installed. Check the name's spelling, and use no crates.
      - when: [file not found for module]
        say: A mod line names a file that isn't there. Check its spelling, and that it was handed in.
      - when: ["`main` function not found"]
        say: *no_main_words
      - when: [unclosed delimiter]
        say: *open_brace_words
    crashes:
      - {when: [index out of bounds, out of range for slice], say: "panic: an index is out of range"}
      - {when: [ParseIntError, ParseFloatError], say: "panic: text that is not a number was parsed as one"}
      - {when: ["on a `None` value"], say: "panic: unwrap() of None, often past the end of the input"}
      - {when: [attempt to divide by zero, with a divisor of zero], say: "panic: division by zero"}
      - {when: [has overflowed its stack], say: "the recursion is too deep"}
      - {when: [panicked at], say: "the program panicked"}

  go:
    name: Go
    extensions: [.go]
    entry: go
    package: golang-go
    version: [go, version]
    compile: [go, build, "{flags}", -ldflags=-s -w, -o, "{out}/program", "{sources}"]
    run: ["{program}/program"]
    # The runtime starts a thread for each processor that it is told of, and nothing is downloaded.
    environment: [GOMAXPROCS=2, CGO_ENABLED=0, GOPROXY=off, GOTOOLCHAIN=local, GOFLAGS=-buildvcs=false]
    extra_memory: 16MiB
    extra_processes: 16
    host_paths: [/usr/share/go-*, /usr/local/go]
    signs: [package main, "func main()", fmt.]
    probe: "package main\nimport \"fmt\"\nfunc main() { fmt.Println(\"ok\") }"
    too_large: [too much data, symbol too large]
    several_mains: [main redeclared in this block]
    missing_names: [undefined, undeclared, does not implement, no required module provides package,
      is not in GOROOT, is not in std, cannot find]
    own_errors: [syntax error, "undefined: fmt.", "undefined: os.", "undefined: bufio."]
    out_of_memory: ["runtime: out of memory"]
    compile_hints:
      - when: [invalid character U+201]
        say: *retype_quotes
      - *odd_space
      - when: [imported and not used, declared but not used, declared and not used]
        say: Go refuses an import or a variable that is never used. Remove it.
      - when: [no required module provides package, is not in GOROOT, is not in std]
        say: Only the standard library is installed. Packages of your own need your go.mod too.
      - when: [function main is undeclared]
        say: *no_main_words
    crashes:
      - {when: [index out of range, slice bounds out of range], say: "panic: an index is out of range"}
      - {when: [nil pointer dereference], say: "panic: a nil pointer was used"}
      - {when: [assignment to entry in nil map], say: "panic: a map was used before make()"}
      - {when: [integer divide by zero], say: "panic: division by zero"}
      - {when: [all goroutines are asleep], say: "deadlock: every goroutine is waiting"}
      - {when: [goroutine stack exceeds], say: "the recursion is too deep"}
      - {when: ["panic: "], say: "the program panicked"}

  javascript:
    name: JavaScript
    extensions: [.js, .mjs, .cjs]
    entry: module
    package: nodejs
    version: [node, --version]
    compile: [node, --check, "{main}"]
    # 7 MiB of stack is within the least that a box gives.
    run: [node, "--max-old-space-size={memory_mib}", --stack-size=7168, "{program}/{main}"]
    environment: [OPENSSL_CONF=/dev/null, NODE_NO_WARNINGS=1]
    extra_memory: 96MiB
    extra_processes: 16
    host_paths: [/usr/share/nodejs]
    signs: ["console.log(", "require(", readFileSync, process.stdin]
    probe: console.log("ok")
    out_of_memory: [JavaScript heap out of memory, Array buffer allocation failed]
    compile_hints:
      - when: [Cannot use import statement outside a module]
        say: A file that uses import needs the extension .mjs. Rename it, or use require().
      - when: [Unexpected end of input]
        say: *open_brace_words
    crashes:
      - when: [prompt is not defined, alert is not defined, document is not defined,
               readline is not defined]
        say: "ReferenceError: this is Node.js; read the input with require('fs').readFileSync(0, 'utf8')"
      - {when: [Maximum call stack size exceeded], say: "RangeError: the recursion is too deep"}
      - {when: [Cannot find module, Cannot find package], say: "a module that it needs is not installed"}
      - {when: [ReferenceError], say: "ReferenceError: a name is used that was not declared"}
      - {when: [TypeError], say: "TypeError: a value is of the wrong type, often undefined"}
      - {when: [SyntaxError], say: "SyntaxError: one of its files, or text that it parsed, is not valid"}

  pascal:
    name: Pascal
    extensions: [.pas, .pp, .lpr, .dpr]
    entry: module
    package: fp-compiler
    version: [fpc, -iV]
    flags: [-O2, -Sg]
    compile: [fpc, -l-, -v0ew, "{flags}", -XS, -Xs, "-FE{out}", "-o{out}/program", "{main}"]
    run: ["{program}/program"]
    host_paths: [/etc/fpc*.cfg]
    signs: [writeln, readln, WriteLn, ReadLn, "\nbegin", "\nend."]
    probe: begin writeln('ok') end.
    too_large: [relocation truncated to fit, Data element too large]
    missing_names: [Can't find unit, Can't open include file, Cannot open include file]
    out_of_memory: [Runtime error 203, EOutOfMemory]
    compile_hints:
      - when: ['";" expected']
        say: *semicolon_words
      - when: [Can't find unit]
        say: A uses line names a unit that isn't there. Check its spelling, and that it was handed in.
      - when: [Identifier not found]
        say: A name is used that was not declared. Check its spelling, and its var or uses line.
    crashes:
      - {when: [Runtime error 106, Invalid input], say: "text that is not a number was read as one"}
      - {when: [Runtime error 200, EDivByZero], say: "division by zero"}
      - {when: [Runtime error 201, ERangeError], say: "an index or a value is out of range"}
      - {when: [Runtime error 216, EAccessViolation], say: "it used memory that is not its own"}
      - {when: ["Runtime error 2 ", File not found], say: "read from standard input, not a file"}

  pypy:
    name: PyPy
    extensions: [.py]
    on_request: true
    entry: python
    package: pypy3
    version: [pypy3, --version]
    compile: [pypy3, -I, -S, -c,
              "import sys; sys.tracebacklimit = 0; p = sys.argv[1]; compile(open(p, 'rb').read(), p, 'exec')",
              "{main}"]
    run: [pypy3, -s, -B, "{program}/{main}"]
    environment: [PYTHONHASHSEED=0, PYPY_GC_NURSERY=4MB]
    extra_memory: 64MiB
    signs: *python_signs
    probe: print("ok")
    out_of_memory: [MemoryError]
    compile_hints: *python_hints
    crashes: *python_crashes

  kotlin:
    name: Kotlin
    extensions: [.kt]
    package: kotlin default-jdk-headless
    version: [sh, -c, "kotlinc -version 2>&1 | grep kotlinc"]
    compile: [kotlinc, "-J-XX:+UseSerialGC", "-J-XX:TieredStopAtLevel=1", "-J-XX:-UsePerfData", -J-Xmx1g,
              -J-Djava.io.tmpdir=../tmp, "{flags}", -nowarn, -include-runtime, -d, "{out}/program.jar", "{sources}"]
    compile_limits: {time: 90s, wall: 120s}
    run: [java, "-XX:+UseG1GC", "-XX:-UsePerfData", "-XX:ActiveProcessorCount=1",
          "-XX:-UseContainerSupport", "-Xmx{memory_mib}m", -Xss64m, "-Xlog:disable", -Djava.io.tmpdir=.,
          -jar, "{program}/program.jar"]
    extra_memory: 160MiB
    extra_processes: 24
    host_paths: [/etc/java*, /usr/share/kotlin, /usr/share/java, /usr/share/maven-repo]
    signs: ["fun main(", "readLine()", "readln()", "println(", "val "]
    probe: fun main() { println("ok") }
    out_of_memory: [java.lang.OutOfMemoryError]
    missing_names: [unresolved reference]
    compile_hints:
      - when: ["unresolved reference: readln"]
        say: This Kotlin is older than 1.6, and has no readln(). Write readLine()!! instead.
    crashes: *java_crashes

  csharp:
    name: C#
    extensions: [.cs]
    package: mono-mcs
    version: [mcs, --version]
    flags: [-optimize+]
    compile: [mcs, "{flags}", "-warn:0", "-out:{out}/program.exe", "{sources}"]
    run: [mono, "{program}/program.exe"]
    environment: [MONO_DISABLE_SHARED_AREA=1, MONO_CRASH_NOFILE=1]
    extra_memory: 48MiB
    extra_processes: 16
    host_paths: [/etc/mono]
    needs_proc: true
    signs: [using System, static void Main, Console.Write, Console.Read]
    probe: "class Probe { static void Main() { System.Console.WriteLine(\"ok\"); } }"
    several_mains: [CS0017, CS0101]
    missing_names: [CS0103, CS0246]
    out_of_memory: [OutOfMemoryException]
    compile_hints:
      - when: [CS5001]
        say: There is no Main method. This compiler needs a class with static void Main().
    crashes:
      - {when: [IndexOutOfRangeException], say: "IndexOutOfRangeException: an index is out of range"}
      - {when: [NullReferenceException], say: "NullReferenceException: an object was never created"}
      - {when: [FormatException], say: "text that is not a number was read as one"}
      - {when: [DivideByZeroException], say: "DivideByZeroException: division by zero"}
      - {when: [StackOverflowException], say: "StackOverflowException: the recursion is too deep"}
