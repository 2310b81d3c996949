"""croissant.json: the tier in the MLCommons Croissant 1.0 format, with its responsible-AI fields."""

from typing import Any

from synthweb._build.release import statements
from synthweb._format.layout import Layout
from synthweb._format.manifest import Manifest, shard_of
from synthweb._format.records import TABLES, Row
from synthweb._format.schemas import json_schema

_PARQUET = "application/x-parquet"
_TYPES = {"string": "sc:Text", "int64": "sc:Integer", "double": "sc:Float", "bool": "sc:Boolean"}
_TERMS = """citeAs column extract field fileProperty fileObject fileSet format includes isLiveDataset
    jsonPath key md5 parentField path recordSet references regex repeated replace samplingRate separator
    source subField transform equivalentProperty"""
_CONTEXT = {
    "@language": "en",
    "@vocab": "https://schema.org/",
    "sc": "https://schema.org/",
    "cr": "http://mlcommons.org/croissant/",
    "rai": "http://mlcommons.org/croissant/RAI/",
    "dct": "http://purl.org/dc/terms/",
    "conformsTo": "dct:conformsTo",
    "data": {"@id": "cr:data", "@type": "@json"},
    "dataType": {"@id": "cr:dataType", "@type": "@vocab"},
    "examples": {"@id": "cr:examples", "@type": "@json"},
    **{term: f"cr:{term}" for term in _TERMS.split()},
}


def croissant_document(manifest: Manifest) -> dict[str, Any]:
    """It has no `datePublished` and no `url`: a reproducible build knows neither."""
    present = {shard[0] for name in manifest.files if (shard := shard_of(name))}
    records = [record for name, record in TABLES.items() if name in present]
    writer = manifest.models["articles"]
    return {
        "@context": _CONTEXT,
        "@type": "sc:Dataset",
        "conformsTo": "http://mlcommons.org/croissant/1.0",
        "name": f"synthweb-{manifest.tier}",
        "description": statements.PURPOSE,
        "version": manifest.version,
        "identifier": manifest.release_id,
        "license": "https://spdx.org/licenses/MIT.html",
        "citeAs": statements.CITATION,
        "inLanguage": "en",
        "rai:dataCollection": statements.METHOD,
        "rai:dataCollectionType": "Synthetic data",
        "rai:dataAnnotationProtocol": "Labels follow from the generated facts. Nobody annotated the text.",
        "rai:machineAnnotationTools": [f"synthweb {manifest.version}", *([writer] if writer else [])],
        "rai:dataUseCases": "Evaluating web agents, and defences for them, against false search results.",
        "rai:dataLimitations": f"{statements.LIMITS} {statements.DIFFICULTY}",
        "rai:dataBiases": statements.BIASES,
        "rai:dataSocialImpact": statements.MISUSE,
        "rai:personalSensitiveInformation": statements.PERSONAL,
        "rai:dataReleaseMaintenancePlan": "A release never changes. Other rows get another `release_id`.",
        "distribution": [
            {
                "@type": "cr:FileSet",
                "@id": f"{record.table}-files",
                "name": f"{record.table}-files",
                "description": "Shards, named by split. manifest.json has the SHA-256 of each.",
                "encodingFormat": _PARQUET,
                "includes": f"{record.table}/*.parquet",
            }
            for record in records
        ],
        "recordSet": [_record_set(record, manifest.columns[record.table]) for record in records],
    }


def _record_set(record: type[Row], layout: Layout) -> dict[str, Any]:
    schema = json_schema(record)
    notes = {name: {"description": each["description"]} for name, each in schema["properties"].items()}
    return {
        "@type": "cr:RecordSet",
        "@id": record.table,
        "name": record.table,
        "description": schema["description"],
        "key": [{"@id": f"{record.table}/{column}"} for column in record.key],
        "field": [_field(record.table, [name], kind) | notes[name] for name, kind in layout.items()],
    }


def _field(table: str, path: list[str], kind: Any) -> dict[str, Any]:
    field: dict[str, Any] = {"@type": "cr:Field", "@id": "/".join([table, *path]), "name": path[-1]}
    if isinstance(kind, list):
        field["repeated"], kind = True, kind[0]
    if isinstance(kind, dict):
        return field | {"subField": [_field(table, [*path, name], kind[name]) for name in kind]}
    source: dict[str, Any] = {"fileSet": {"@id": f"{table}-files"}, "extract": {"column": path[0]}}
    if path[1:]:
        source["transform"] = [{"jsonPath": step} for step in path[1:]]
    return field | {"dataType": _TYPES[kind], "source": source}
