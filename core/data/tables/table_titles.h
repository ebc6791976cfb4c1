#pragma once

#include "core/data/tables/table.h"

namespace ql {

/// The titles by which columns are known, separated by spaces. Case, blanks and punctuation do not count in a title.
namespace column_titles {

inline constexpr QStringView label = u"label labels labelid labelids labelindex labelidx classid classindex classidx "
                                     u"class target targets truelabel trueclass goldlabel groundtruth gt ytrue";
/// These hold the labels only where no column has one of the titles above.
inline constexpr QStringView lesserLabel = u"y categoryid category classname labelname labeltext intent sentiment";
inline constexpr QStringView file = u"file files filename filenames fname filepath filepaths path paths image images "
                                    u"imagepath imagepaths imagename imagefile imageid img imgpath picture photo";
/// A sample's name or its number. `key` stands for the keys of a JSON object.
inline constexpr QStringView identifier = u"key id ids name sample sampleid index idx";
/// What often stands beside the labels, and never holds them.
inline constexpr QStringView notLabel = u"key fold kfold width height confidence probability prediction predicted pred";
/// A part of a data set, which is a folder too.
inline constexpr QStringView part = u"split set subset partition phase usage dataset folder dir directory";
inline constexpr QStringView text =
    u"text texts sentence sentences query question utterance review content message comment tweet body prompt "
    u"sentence1 sentence2 sentencea sentenceb text1 text2 texta textb textpair question1 question2 premise "
    u"hypothesis passage context document";
/// The texts of a pair. Those in both lists take the place that the other title leaves.
inline constexpr QStringView firstText = u"query question premise anchor sentence1 sentencea text1 texta question1 "
                                         u"text sentence";
inline constexpr QStringView secondText = u"passage document doc context paragraph hypothesis answer positive "
                                          u"sentence2 sentenceb text2 textb textpair question2 sentence text "
                                          u"passages documents";

} // namespace column_titles

/// So many rows at the top of a file are searched for the titles.
inline constexpr qsizetype mostTitleRows = 10;

bool isTitleAmong(const QString& cell, QStringView titles);
bool isLabelTitle(const QString& cell);
/// Whether `cell` is the title that the user gave as `choice`, which may also be a number or empty.
bool isChosenTitle(const QString& cell, const QString& choice);
bool isChosenColumn(const Table& table, qsizetype column, const QString& choice);

/// "train", "val" or "test" for any usual spelling of these, and otherwise empty.
QString dataSetPartNamed(const QString& word);

/// The columns that have one of `titles`, in the order of `titles`.
QList<qsizetype> columnsTitled(const Table& table, QStringView titles);

/// The columns of a pair's first and second text, where titles name exactly two that go together.
std::optional<std::pair<qsizetype, qsizetype>> titledPair(const Table& table);

/// The column that the user gave by its title or its number from 1. Throws Error, naming `path`, where there is none.
qsizetype chosenColumn(const Table& table, const QString& choice, const QString& path);

/// Whether the cell stands again further down its column, as a value does and a title does not.
bool recursBelow(const Table& table, qsizetype row, qsizetype column);

/// Whether the row shows itself as titles without any being known: it has words above a column of numbers, or the
/// numbers that pandas gives columns without a name.
bool headsNumbers(const Table& table, qsizetype row);

/// Whether it is the index that pandas and R write before the columns.
bool isIndexColumn(const Table& table, qsizetype column);

/// The columns that their titles offer as labels. More than one means that they disagree.
QList<qsizetype> titledLabelColumns(const Table& table);

/// Whether two columns put the rows into the same groups, as a class's number and its name do.
bool groupAlike(const QStringList& left, const QStringList& right);

/// For messages: the titles in quotes, or else the numbers from 1.
QString columnsText(const Table& table, const QList<qsizetype>& columns);

} // namespace ql
