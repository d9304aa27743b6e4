#include "tests/support/Programs.h"

#include <QStandardPaths>

namespace railwright::test::localeTest {

class LocaleTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void givesTheSameBytesWhereDecimalsHaveCommas() {
        if (QStandardPaths::findExecutable("localedef").isEmpty())
            QSKIP("this system has no localedef to make a German locale with");
        const Folder folder;
        QCOMPARE(run("localedef", {"-i", "de_DE", "-f", "UTF-8", folder.filePath("de_DE.UTF-8")}).status, 0);
        const auto inLocale = [&](const QString& locale, const QStringList& command) {
            const Outcome result =
                run(command[0], command.mid(1), {{{"LOCPATH", folder.path()}, {"LC_ALL", locale}}, true});
            if (result.status != 0)
                throw std::runtime_error(QString("%1 exited with %2: %3")
                                             .arg(command.join(' '))
                                             .arg(result.status)
                                             .arg(result.messages)
                                             .toStdString());
            return result.out;
        };
        QCOMPARE(inLocale("de_DE.UTF-8", {"locale", "decimal_point"}), ",\n");

        // The folder, the files and the camera have names in non-Latin scripts.
        const QDir other(folder.filePath("уровень 関 مستوى"));
        QVERIFY(other.mkpath("."));
        QVERIFY(QFile::copy(asText(fixture("tower.obj")), other.filePath("塔.obj")));
        const QString project = other.filePath("πλάνο.railwright");
        write(project, projectText("'aspect': '2.39:1', 'levels': [{'path': '塔.obj', 'scale': 1.5}], 'cameras': "
                                   "[{'name': 'Кран 🎥', 'duration': 0.25,"
                                   "'body': {'type': 'fixed', 'position': [30.5, 9, 20]}, 'aim': {'type': 'point', "
                                   "'target': [1.5, 2.25, -7.5]}}]"));
        const QString program = CLI_PROGRAM;
        const QStringList pick{program, "pick",   project, "--camera", "Кран 🎥",  "--time",
                               "0.1",   "--size", "99x99", "--pixel",  "49.5,49.5"};
        CHECK_SAYS(QString(inLocale("C", pick)), "Tower");
        for (const QStringList& command :
             {pick, {program, "export", project, "--fps", "23.976"}, {program, "check", project}})
            QCOMPARE(inLocale("de_DE.UTF-8", command), inLocale("C", command));

        // The editor adopts the user's locale, which the command-line program never does.
        const auto rendered = [&](const QString& locale) {
            const QString editor = EDITOR_PROGRAM;
            inLocale(locale,
                     {editor, project, "--render", other.filePath(locale + ".png"), "--size", "64x36", "--fps", "2.5"});
            return bytesOf(other.filePath(locale + "_00000.png"));
        };
        QCOMPARE(rendered("de_DE.UTF-8"), rendered("C"));
    }
};

TEST_SUITE(LocaleTest)

} // namespace railwright::test::localeTest

#include "LocaleTest.moc"
