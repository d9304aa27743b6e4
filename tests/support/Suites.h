#pragma once

// Many Qt Test suites share one program, because linking a program for each takes longer than running the suites.

#include <QObject>

#include <functional>
#include <memory>

/// Registers a suite with the program that it is linked into. Put the macro after the suite's class.
#define TEST_SUITE(Suite) const bool registered##Suite = railwright::test::registerSuite<Suite>();

namespace railwright::test {

using SuiteMaker = std::unique_ptr<QObject> (*)();
bool registerSuite(const QMetaObject& suite, SuiteMaker make);

template <class Suite>
bool registerSuite() {
    return registerSuite(Suite::staticMetaObject,
                         []() -> std::unique_ptr<QObject> { return std::make_unique<Suite>(); });
}

/// The body of a test program's main. `PROGRAM --list` prints each test as Suite.function. `PROGRAM SUITE ARGUMENTS`
/// runs one suite with Qt Test's arguments, and `PROGRAM` runs them all. `withApplication` sets up whatever the tests
/// need, calls the function that it is given, and returns that function's result.
int runSuites(int argc, char** argv, const std::function<int(const std::function<int()>&)>& withApplication);

} // namespace railwright::test
