#include "tests/support/Suites.h"

#include <QCoreApplication>

int main(int argc, char** argv) {
    return railwright::test::runSuites(argc, argv, [&](const std::function<int()>& run) {
        const QCoreApplication application(argc, argv);
        return run();
    });
}
