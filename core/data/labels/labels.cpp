#include "core/data/labels/labels.h"

#include "core/base/error.h"
#include "core/data/labels/class_names.h"
#include "core/data/labels/known_classes.h"
#include "core/data/labels/label_file.h"
#include "core/data/labels/label_notices.h"
#include "core/data/labels/picture_annotations.h"
#include "core/data/tables/table.h"

#include <QDir>

#include <algorithm>
#include <map>

namespace ql {
namespace {

using ClassNumbers = std::vector<std::optional<int>>;

QString labelFileNearby(const QString& dataPath)
{
    const QFileInfo data(QDir::cleanPath(QDir(dataPath).absolutePath()));
    const QString stem = data.isDir() ? data.filePath() : data.dir().filePath(data.completeBaseName());
    for (const QString& start : {stem + u"-labels"_s, stem + u"_labels"_s, data.filePath() + u"/labels"_s}) {
        for (const QString& suffix : u".csv .tsv .txt .json .jsonl .npy"_s.split(u' ')) {
            if (QFileInfo::exists(start + suffix))
                return start + suffix;
        }
    }
    for (const QString& name : {u"/metadata.jsonl"_s, u"/metadata.csv"_s}) {
        if (QFileInfo::exists(data.filePath() + name))
            return data.filePath() + name;
    }
    return {};
}

/// Numbers where all are numbers, else names. A name that is not known stays without a class.
ClassNumbers classNumbersOf(const QStringList& labels, const KnownClasses& classes)
{
    const bool numeric = holdsWholeNumbers(labels);
    const ClassLookup lookup(classes.names);
    ClassNumbers numbers;
    for (const QString& label : labels) {
        const std::optional<int> named = numeric ? std::nullopt : lookup.find(label);
        numbers.push_back(named ? named : wholeNumberIn(label));
    }
    return numbers;
}

/// Data sets mark a sample without a label with -1, and PyTorch with -100. But -1 is a class in the scales
/// "-1, 1" and "-1, 0, 1", which leave the model's own numbers unclear.
void dropMarksOfNoLabel(QStringList& labels, std::optional<int> classCount)
{
    std::map<int, qsizetype> counts;
    for (const QString& label : labels) {
        if (const std::optional<int> number = wholeNumberIn(label))
            ++counts[*number];
    }
    const bool scale = std::ssize(counts) == classCount && counts.begin()->first == -1 && counts.begin()->second > 1
                    && counts.rbegin()->first == 1;
    for (QString& label : labels) {
        if (const std::optional<int> number = wholeNumberIn(label); !scale && (number == -1 || number == -100))
            label.clear();
    }
}

/// Moves numbers that count from 1, and drops all where some do not fit.
void fitToModel(ClassNumbers& numbers, int classCount, Notices& notices)
{
    int lowest = std::numeric_limits<int>::max();
    int highest = -1;
    for (const std::optional<int>& number : numbers) {
        lowest = std::min(lowest, number.value_or(lowest));
        highest = std::max(highest, number.value_or(highest));
    }
    if (lowest >= 1 && highest == classCount) {
        for (std::optional<int>& number : numbers)
            number = number ? std::optional(*number - 1) : number;
        notices.push_back({"labels_from_one", Message::tr("The labels go up to %1 and none is 0, so they were taken "
                                                          "to count from 1.")
                                                  .arg(highest)});
    } else if (lowest < 0 || highest >= classCount) {
        numbers.clear();
        notices.push_back(labelsDoNotFitNotice(lowest, highest, classCount));
    } else if (lowest == 1 && highest > 1) {
        notices.push_back({"labels_may_count_from_one",
                           Message::tr("The lowest label is 1. Labels were taken to count from 0; if yours count from "
                                       "1, subtract 1 from each.")});
    }
}

ClassNumbers checkedClassNumbers(QStringList labels, const KnownClasses& classes, Notices& notices)
{
    dropMarksOfNoLabel(labels, classes.count);
    ClassNumbers numbers = classNumbersOf(labels, classes);
    const auto missing = std::ranges::count(numbers, std::optional<int>());
    qsizetype unknown = 0;
    while (unknown < labels.size() && (numbers[unknown] || isMissingValue(labels[unknown])))
        ++unknown;
    if (unknown < labels.size()) {
        notices.push_back({"unknown_labels",
                           Message::tr("Samples without a known class: %1 of %2, such as “%3”. Give the class names, "
                                       "or class numbers as labels.")
                               .arg(missing)
                               .arg(labels.size())
                               .arg(labels[unknown])});
    } else if (missing > 0) {
        notices.push_back(missingLabelsNotice(missing, labels.size()));
    }
    if (missing == labels.size())
        return {};
    const bool numbered =
        wholeNumberIn(labels[std::ranges::find_if(numbers, &std::optional<int>::has_value) - numbers.begin()])
            .has_value();
    if (classes.count && numbered)
        fitToModel(numbers, *classes.count, notices);
    return numbers;
}

/// Labels that nobody asked for are used only where they plainly belong to this data and model.
ClassNumbers classNumbersNearby(const LabelledSamples& samples, DataOptions options, const KnownClasses& classes,
                                Notices& notices)
{
    const QString path = labelFileNearby(samples.folder);
    if (path.isEmpty() || !classes.count)
        return {};
    // Hugging Face's metadata may hold anything, and its classes under this title only.
    if (options.labelColumn.isEmpty() && QFileInfo(path).completeBaseName() == u"metadata")
        options.labelColumn = u"label"_s;
    try {
        if (holdsBoxes(path))
            return {};
        Notices doubts;
        ClassNumbers numbers = checkedClassNumbers(readLabelFile(path, samples, options), classes, doubts);
        if (!numbers.empty()) {
            notices.push_back(labelsFoundNotice(path));
            notices.insert(notices.end(), doubts.begin(), doubts.end());
        }
        return numbers;
    } catch (const Error& error) {
        notices.push_back(labelsUnusedNotice(path, error));
        return {};
    }
}

/// Each file's topmost folder, below any that all of them share.
QStringList classFoldersOf(const QStringList& files)
{
    QStringList shared;
    for (int depth = 0;; ++depth) {
        QStringList folders;
        for (const QString& file : files)
            folders << (file.count(u'/') > depth ? file.section(u'/', depth, depth) : QString());
        if (folders.count(folders.first()) < folders.size())
            return folders;
        if (folders.first().isEmpty())
            return shared;
        shared = folders;
    }
}

ClassNumbers classNumbersFromFolders(const QStringList& files, KnownClasses& classes, Notices& notices)
{
    const QStringList folders = classFoldersOf(files);
    const ClassNumbers known = classNumbersOf(folders, classes);
    QStringList sorted = folders;
    sorted.removeDuplicates();
    sorted.removeAll(QString());
    sorted.sort();
    const bool mostlyKnown = 2 * std::ranges::count_if(known, &std::optional<int>::has_value) > folders.size();
    if (mostlyKnown)
        return checkedClassNumbers(folders, classes, notices);
    // Without a class count, the model may be no classifier, and the folders no classes.
    if (sorted.size() < 2 || (!classes.count && !classes.names.isEmpty() && classes.names.size() != sorted.size()))
        return {};

    if (classes.count && classes.count != sorted.size()) {
        notices.push_back({"class_folders_do_not_fit",
                           Message::tr("There are %1 folders, but the model has %2 classes, so their sorted order "
                                       "gives no labels. If they are classes, give the class names.")
                               .arg(sorted.size())
                               .arg(*classes.count)});
        return {};
    }
    notices.push_back({"labels_from_folders",
                       Message::tr("The folders were taken as classes in sorted order, from “%1” to “%2”.")
                           .arg(sorted.first())
                           .arg(sorted.last()),
                       classes.names.isEmpty() ? Severity::Information : Severity::Warning});
    if (classes.names.isEmpty())
        classes.names = sorted;
    ClassNumbers numbers;
    for (const QString& folder : folders) {
        const auto position = static_cast<int>(std::ranges::lower_bound(sorted, folder) - sorted.begin());
        numbers.push_back(folder.isEmpty() ? std::nullopt : std::optional(position));
    }
    return numbers;
}

ClassNumbers findClassNumbers(const DataOptions& options, const LabelledSamples& samples, KnownClasses& classes,
                              OpenedData& data)
{
    if (!options.labelsPath.isEmpty())
        return checkedClassNumbers(readLabelFile(options.labelsPath, samples, options), classes, data.notices);
    if (!classes.oneForSample && options.labelColumn.isEmpty())
        return {};
    if (!data.labels.isEmpty())
        return checkedClassNumbers(data.labels, classes, data.notices);
    const ClassNumbers numbers = classNumbersNearby(samples, options, classes, data.notices);
    return numbers.empty() && data.namedByFile ? classNumbersFromFolders(samples.files, classes, data.notices)
                                               : numbers;
}

} // namespace

SampleLabels findLabels(const DataRequest& request, OpenedData& data)
{
    LabelledSamples samples{.count = static_cast<qsizetype>(data.source->size()), .folder = request.path};
    for (qsizetype sample = 0; data.namedByFile && sample < samples.count; ++sample)
        samples.files << data.source->name(sample);
    KnownClasses classes = findKnownClasses(request, data.notices);

    SampleLabels labels{.annotations = findAnnotations(request, samples, classes, data)};
    if (!labels.annotations)
        labels.classes = findClassNumbers(request.options, samples, classes, data);
    for (const QString& name : classes.names)
        labels.classNames << withoutWordNetId(name);
    return labels;
}

} // namespace ql
