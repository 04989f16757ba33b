#include "app/document/autosave.h"

#include "model/io/json_file.h"
#include "model/project/project_file.h"

#include <QDir>
#include <QUuid>

namespace imprint {
namespace {

Path originFile(const Path& copy)
{
    return Path(copy).replace_extension(".json");
}

void writeOrigin(const Path& copy, const Autosave::Origin& origin)
{
    writeFile(originFile(copy), formatJson({{"file", toText(origin.file)}, {"signature", origin.signature}}));
}

QString lockName(const Path& copy)
{
    return toQString(copy) + ".lock";
}

} // namespace

Autosave::Autosave(const Document& document, Path folder, std::chrono::milliseconds interval)
    : m_document(document),
      m_folder(std::move(folder)),
      m_file((m_folder / toPath(QUuid::createUuid().toString(QUuid::Id128)))
                 .replace_extension(projectExtension)),
      m_lock(lockName(m_file))
{
    QDir().mkpath(toQString(m_folder));
    m_lock.tryLock();
    connect(m_jobs.get(), &JobQueue::failed, this, [this](const QString&, const QString& message) {
        m_written.reset();
        emit failed(message);
    });
    connect(&document, &Document::wasReset, this, [this] { m_origin = {}; });
    connect(&document, &Document::changed, this, &Autosave::dropIfSaved);
    connect(&m_timer, &QTimer::timeout, this, &Autosave::saveIfNeeded);
    m_timer.start(interval);
}

Autosave::~Autosave()
{
    m_jobs.reset();
    if (std::uncaught_exceptions() == 0) { // otherwise this is a crash too
        remove(m_file);
    }
}

std::vector<Path> Autosave::orphans() const
{
    std::vector<Path> found;
    for (const QFileInfo& file :
         QDir(toQString(m_folder)).entryInfoList({"*.imprint"}, QDir::Files, QDir::Time)) {
        const Path copy = toPath(file.filePath());
        QLockFile lock(lockName(copy));
        lock.setStaleLockTime(0); // stale when its process is gone, however old
        if (lock.tryLock()) {
            found.push_back(copy);
        }
    }
    return found;
}

Autosave::Origin Autosave::originOf(const Path& orphan)
{
    try {
        return readJsonFile(originFile(orphan), [](const Json& json) {
            return Origin{toPath(textAt(json, "file")), textAt(json, "signature")};
        });
    } catch (const Error&) {
        return {};
    }
}

void Autosave::remove(const Path& copy)
{
    QFile::remove(toQString(copy));
    QFile::remove(toQString(originFile(copy)));
}

void Autosave::adopt(const Path& orphan)
{
    m_written = m_document.project();
    m_jobs->run({}, [orphan, file = m_file, origin = m_origin](const Progress&) {
        writeOrigin(file, origin);
        std::filesystem::rename(orphan, file);
        remove(orphan);
        return nullptr;
    });
}

void Autosave::saveIfNeeded()
{
    if (m_jobs->isBusy() || !m_document.isModified() || m_written == m_document.project()) {
        return;
    }
    m_written = m_document.project();
    m_jobs->run({}, [file = m_file, origin = m_origin,
                     project = m_document.snapshot()](const Progress& progress) {
        if (originOf(file).file != origin.file) { // a crash must never pair one project with another's file
            QFile::remove(toQString(originFile(file)));
        }
        saveProject(file, project, progress);
        writeOrigin(file, origin);
        return nullptr;
    });
}

void Autosave::dropIfSaved()
{
    if (m_written && !m_document.isModified()) {
        m_written.reset();
        m_jobs->run({}, [file = m_file](const Progress&) {
            remove(file);
            return nullptr;
        });
    }
}

} // namespace imprint
