// Tests that long jobs give the same bytes on any number of cores, and that a long export needs little memory and
// can be killed.

#include "tests/support/Programs.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace railwright::test::coresTest {

namespace {

const QString keepSample = SOURCE_DIR "/resources/samples/keep.railwright";
const QString faultsSample = SOURCE_DIR "/resources/samples/faults.railwright";

void compareAcrossCores(const QStringList& command) {
    const Outcome alone = run(CLI_PROGRAM, command, {{{"RAILWRIGHT_THREADS", "1"}}});
    const Outcome shared = run(CLI_PROGRAM, command, {{{"RAILWRIGHT_THREADS", "7"}}});
    QVERIFY(alone.out.startsWith('{'));
    QVERIFY(alone.out == shared.out);
    const QRegularExpression progress(R"(\w+: \d+%\n)"); // How often this is said depends on the machine's load.
    QCOMPARE(QString(alone.messages).remove(progress), QString(shared.messages).remove(progress));
}

/// Waits for a process to end, and returns the most memory that it was seen to have held, in megabytes. A cap would not
/// do for this, because it also counts what libraries reserve and never use.
double peakMegabytesOf(QProcess& process) {
    const QRegularExpression peakLine(R"(VmHWM:\s*(\d+) kB)");
    const QString path = QString("/proc/%1/status").arg(process.processId());
    double peak = 0;
    while (process.state() != QProcess::NotRunning) {
        if (QFile status(path); status.open(QIODevice::ReadOnly))
            peak = std::max(peak, peakLine.match(QString(status.readAll())).captured(1).toDouble() / 1024);
        process.waitForFinished(2);
    }
    return peak;
}

} // namespace

class CoresTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void checksAndExportsTheSameBytesOnAnyNumberOfCores() {
        compareAcrossCores({"check", faultsSample, "--json"});
        compareAcrossCores({"export", keepSample});
        compareAcrossCores({"export", faultsSample, "--compact"});
    }

    void surveysTheSameBytesOnAnyNumberOfCores() {
        compareAcrossCores({"survey", keepSample, "--director", "Keep", "--json", "--spacing", "1"});
    }

    void leavesTheOldFileWhenAnExportIsKilled() {
#ifdef Q_OS_LINUX
        const Folder folder;
        const QString project = folder.project("'fps': 240, 'cameras': [{'name': 'Still', 'duration': 3600, 'body': "
                                               "{'type': 'fixed', 'position': [0, 0, 0]}}]");
        for (const rlim_t megabytes : {1U, 20U, 60U}) { // The whole export has over 200.
            write(folder.filePath("long.json"), "old");
            QProcess victim;
            // The system kills a program that writes past this limit, and gives it no chance to tidy up.
            victim.setChildProcessModifier([size = rlimit{megabytes << 20, megabytes << 20}, noCore = rlimit{}] {
                setrlimit(RLIMIT_FSIZE, &size);
                setrlimit(RLIMIT_CORE, &noCore);
                std::signal(SIGXFSZ, SIG_DFL);
            });
            victim.start(CLI_PROGRAM, {"export", project, "--no-check", "-o", folder.filePath("long.json")});
            QVERIFY(victim.waitForFinished());
            QCOMPARE(victim.exitStatus(), QProcess::CrashExit);
            QCOMPARE(victim.exitCode(), SIGXFSZ);
            QCOMPARE(bytesOf(folder.filePath("long.json")).left(9), "old");
        }
#else
        QSKIP("this system cannot cap the size of a file");
#endif
    }

    /// The wall hides the subject from 163.54 to 164.14 s. That outlasts the grace only if the frames on both sides of
    /// the join of two batches, at 163.84 s, count together. Much later, the post is clipped and then hides the
    /// subject.
    void checksAndExportsHalfAMillionFramesInLittleMemory() {
        if (!QFileInfo::exists("/proc/self/status"))
            QSKIP("this system does not show a program's peak memory");
        const Folder folder;
        const QString project = folder.project(
            "'fps': 100, 'props': [{'name': 'Wall', 'position': [163.84, 2, 1], 'size': [0.6, 9, 0.01]}, "
            "{'name': 'Post', 'position': [4000, 2, 0], 'size': [0.05, 9, 0.05]}], "
            "'rails': [{'name': 'Line', 'duration': 5000, 'points': [{'position': [0, 2, 0]}, {'position': [5000, 2, "
            "0]}]}, "
            "{'name': 'Walk', 'duration': 170, 'points': [{'position': [0, 0, 9]}, {'position': [170, 0, 9]}]}], "
            "'subjects': [{'name': 'Hero', 'rail': 'Walk'}], "
            "'cameras': [{'name': 'Ride', 'subject': 'Hero', 'lens': {'far': 9000}, 'body': {'type': 'rail', 'rail': "
            "'Line'}}]");
        for (const QString name : {"long.json", "long.glb"}) {
            QProcess process;
            process.setEnvironment(QProcess::systemEnvironment() << "RAILWRIGHT_THREADS=2");
            process.start(CLI_PROGRAM, {"export", project, "-o", folder.filePath(name)});
            QVERIFY(process.waitForStarted());
            const double peak = peakMegabytesOf(process);
            QVERIFY2(peak > 0 && peak < 100, qPrintable(QString::number(peak)));
            QCOMPARE(process.exitStatus(), QProcess::NormalExit);
            QCOMPARE(process.exitCode(), 0);
            CHECK_SAYS(QString(process.readAllStandardError()), "the export has 3 errors");
        }
        QVERIFY(QFileInfo(folder.filePath("long.json")).size() > 100'000'000);
    }
};

TEST_SUITE(CoresTest)

} // namespace railwright::test::coresTest

#include "CoresTest.moc"
