#include "tests/support/Suites.h"

#include <QCoreApplication>
#include <QMetaMethod>
#include <QTest>

#include <iostream>
#include <map>

namespace railwright::test {
namespace {

struct RegisteredSuite {
    const QMetaObject* type = nullptr;
    SuiteMaker make = nullptr;
};

std::map<QString, RegisteredSuite>& registeredSuites() {
    static std::map<QString, RegisteredSuite> suites;
    return suites;
}

void listTests() {
    const QByteArrayList setUp{"initTestCase", "cleanupTestCase", "init", "cleanup"};
    for (const auto& [name, suite] : registeredSuites())
        for (int index = suite.type->methodOffset(); index < suite.type->methodCount(); ++index)
            if (const QByteArray test = suite.type->method(index).name();
                !test.endsWith("_data") && !setUp.contains(test))
                std::cout << name.toStdString() << '.' << test.toStdString() << '\n';
}

int runChosenSuites() {
    QStringList arguments = QCoreApplication::arguments();
    const QString chosen = arguments.size() > 1 ? arguments.takeAt(1) : QString();
    if (!chosen.isEmpty() && !registeredSuites().contains(chosen)) {
        std::cerr << "There is no suite called " << chosen.toStdString() << ". --list shows them.\n";
        return 1;
    }
    int failures = 0;
    for (const auto& [name, suite] : registeredSuites())
        if (chosen.isEmpty() || name == chosen)
            failures += QTest::qExec(suite.make().get(), arguments);
    return failures > 0 ? 1 : 0;
}

} // namespace

bool registerSuite(const QMetaObject& suite, SuiteMaker make) {
    return registeredSuites().try_emplace(QString(suite.className()).section("::", -1), &suite, make).second;
}

int runSuites(int argc, char** argv, const std::function<int(const std::function<int()>&)>& withApplication) {
    if (argc == 2 && std::string_view(argv[1]) == "--list") {
        listTests();
        return 0;
    }
    return withApplication(runChosenSuites);
}

} // namespace railwright::test
