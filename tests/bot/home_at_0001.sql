-- A home as it was stored at migration 0001.
BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0001');
CREATE TABLE conversation (
	person_id INTEGER NOT NULL, 
	room VARCHAR NOT NULL, 
	state JSON NOT NULL, 
	CONSTRAINT pk_conversation PRIMARY KEY (person_id, room), 
	CONSTRAINT fk_conversation_person_id FOREIGN KEY(person_id) REFERENCES person (id) ON DELETE CASCADE
);
INSERT INTO "conversation" VALUES(1,'','{"slots": {"dialogue": "{\"at\":\"2027-03-01T18:00:00Z\",\"day\":\"2027-03-01\",\"request\":{\"open\":true,\"requirements\":[{\"ask\":{\"kind\":\"with\",\"any_of\":[{\"topic\":\"dinner\",\"said\":\"dinner\"}]},\"strength\":\"firm\",\"source\":\"words\",\"unconfirmed\":false},{\"ask\":{\"kind\":\"with\",\"any_of\":[{\"topic\":\"lasagne\",\"said\":\"lasagne\"}]},\"strength\":\"firm\",\"source\":\"words\",\"unconfirmed\":false},{\"ask\":{\"kind\":\"limit\",\"measure\":\"minutes\",\"direction\":\"less\",\"value\":5.0},\"strength\":\"firm\",\"source\":\"words\",\"unconfirmed\":false}],\"waived\":[],\"excused\":[],\"away\":[],\"joining\":[],\"asked\":[]},\"on_show\":{\"recipes\":[\"german-lentil-and-potato-stew\",\"turkish-red-lentil-soup-with-minted-oil\",\"parippu-with-coconut-milk\"],\"focus\":\"turkish-red-lentil-soup-with-minted-oil\",\"servings\":4,\"repairs\":[{\"changes\":[{\"requirement\":{\"ask\":{\"kind\":\"with\",\"any_of\":[{\"topic\":\"lasagne\",\"said\":\"lasagne\"}]},\"strength\":\"firm\",\"source\":\"words\",\"unconfirmed\":false}},{\"requirement\":{\"ask\":{\"kind\":\"limit\",\"measure\":\"minutes\",\"direction\":\"less\",\"value\":5.0},\"strength\":\"firm\",\"source\":\"words\",\"unconfirmed\":false},\"to\":{\"kind\":\"limit\",\"measure\":\"minutes\",\"direction\":\"less\",\"value\":10.0}}],\"count\":9},{\"changes\":[{\"requirement\":{\"ask\":{\"kind\":\"with\",\"any_of\":[{\"topic\":\"dinner\",\"said\":\"dinner\"}]},\"strength\":\"firm\",\"source\":\"words\",\"unconfirmed\":false}},{\"requirement\":{\"ask\":{\"kind\":\"with\",\"any_of\":[{\"topic\":\"lasagne\",\"said\":\"lasagne\"}]},\"strength\":\"firm\",\"source\":\"words\",\"unconfirmed\":false}}],\"count\":6}]},\"history\":[{\"added\":[{\"ask\":{\"kind\":\"follows\",\"diet\":\"vegetarian\"},\"strength\":\"conviction\",\"source\":\"words\",\"unconfirmed\":false},{\"ask\":{\"kind\":\"without\",\"term\":{\"topic\":\"olive\",\"said\":\"olives\"},\"family\":false,\"unless\":[]},\"strength\":\"firm\",\"source\":\"words\",\"unconfirmed\":false}],\"removed\":[],\"diners\":[{\"id\":1,\"name\":\"Leo\",\"relation\":\"son\",\"guest\":false}],\"answered\":false,\"request\":{\"open\":false,\"requirements\":[],\"waived\":[],\"excused\":[],\"away\":[],\"joining\":[],\"asked\":[]},\"on_show\":{\"recipes\":[],\"repairs\":[]}},{\"added\":[{\"ask\":{\"kind\":\"limit\",\"measure\":\"sodium_mg\",\"direction\":\"less\",\"value\":900.0},\"strength\":\"safety\",\"source\":\"words\",\"unconfirmed\":false}],\"removed\":[],\"diners\":[{\"id\":1,\"name\":\"Leo\",\"relation\":\"son\",\"guest\":false}],\"answered\":false,\"request\":{\"open\":false,\"requirements\":[],\"waived\":[],\"excused\":[],\"away\":[],\"joining\":[],\"asked\":[]},\"on_show\":{\"recipes\":[],\"repairs\":[]}},{\"added\":[],\"removed\":[],\"diners\":[{\"id\":1,\"name\":\"Leo\",\"relation\":\"son\",\"guest\":false}],\"answered\":false,\"request\":{\"open\":false,\"requirements\":[],\"waived\":[],\"excused\":[],\"away\":[],\"joining\":[],\"asked\":[]},\"on_show\":{\"recipes\":[],\"repairs\":[]}},{\"added\":[],\"removed\":[],\"diners\":[{\"id\":1,\"name\":\"Leo\",\"relation\":\"son\",\"guest\":false}],\"answered\":false,\"request\":{\"open\":true,\"requirements\":[{\"ask\":{\"kind\":\"with\",\"any_of\":[{\"topic\":\"dinner\",\"said\":\"dinner\"}]},\"strength\":\"firm\",\"source\":\"words\",\"unconfirmed\":false},{\"ask\":{\"kind\":\"with\",\"any_of\":[{\"topic\":\"lentil\",\"said\":\"lentils\"}]},\"strength\":\"firm\",\"source\":\"words\",\"unconfirmed\":false}],\"waived\":[],\"excused\":[],\"away\":[],\"joining\":[],\"asked\":[\"cuisine\"]},\"on_show\":{\"recipes\":[\"warm-puy-lentil-salad-with-walnuts\",\"turkish-red-lentil-soup-with-minted-oil\",\"german-lentil-and-potato-stew\"],\"repairs\":[]}},{\"added\":[],\"removed\":[],\"diners\":[{\"id\":1,\"name\":\"Leo\",\"relation\":\"son\",\"guest\":false}],\"answered\":false,\"request\":{\"open\":true,\"requirements\":[{\"ask\":{\"kind\":\"with\",\"any_of\":[{\"topic\":\"dinner\",\"said\":\"dinner\"}]},\"strength\":\"firm\",\"source\":\"words\",\"unconfirmed\":false},{\"ask\":{\"kind\":\"with\",\"any_of\":[{\"topic\":\"lentil\",\"said\":\"lentils\"}]},\"strength\":\"firm\",\"source\":\"words\",\"unconfirmed\":false},{\"ask\":{\"kind\":\"limit\",\"measure\":\"cost\",\"direction\":\"less\",\"value\":2.25},\"strength\":\"firm\",\"source\":\"critique\",\"unconfirmed\":false},{\"ask\":{\"kind\":\"leans\",\"measure\":\"cost\",\"direction\":\"less\"},\"strength\":\"wish\",\"source\":\"critique\",\"unconfirmed\":false},{\"ask\":{\"kind\":\"resembles\",\"recipe\":\"warm-puy-lentil-salad-with-walnuts\"},\"strength\":\"wish\",\"source\":\"words\",\"unconfirmed\":false}],\"waived\":[],\"excused\":[],\"away\":[],\"joining\":[],\"asked\":[\"cuisine\"]},\"on_show\":{\"recipes\":[\"german-lentil-and-potato-stew\",\"turkish-red-lentil-soup-with-minted-oil\",\"parippu-with-coconut-milk\"],\"focus\":\"turkish-red-lentil-soup-with-minted-oil\",\"servings\":4,\"repairs\":[]}}],\"last\":{\"kind\":\"about\",\"stance\":\"wants\",\"terms\":[{\"topic\":\"lasagne\",\"said\":\"lasagne\"}],\"either\":false,\"unless\":[],\"today\":false},\"last_limit\":{\"kind\":\"limit\",\"measure\":\"minutes\",\"direction\":\"less\",\"value\":5.0},\"last_measures\":[],\"last_whom\":{\"name\":\"Leo\",\"relation\":\"son\",\"guest\":false,\"plural\":false,\"another\":false},\"alarmed\":false}"}, "form": null}');
CREATE TABLE diner (
	person_id INTEGER NOT NULL, 
	id INTEGER NOT NULL, 
	name VARCHAR, 
	relation VARCHAR, 
	guest BOOLEAN NOT NULL, 
	CONSTRAINT pk_diner PRIMARY KEY (person_id, id), 
	CONSTRAINT fk_diner_person_id FOREIGN KEY(person_id) REFERENCES person (id) ON DELETE CASCADE
);
INSERT INTO "diner" VALUES(1,1,'Leo','son',0);
CREATE TABLE exchange (
	id INTEGER NOT NULL, 
	person_id INTEGER NOT NULL, 
	room VARCHAR NOT NULL, 
	message_id VARCHAR, 
	at VARCHAR NOT NULL, 
	text VARCHAR NOT NULL, 
	reply JSON NOT NULL, 
	CONSTRAINT pk_exchange PRIMARY KEY (id), 
	CONSTRAINT uq_exchange_person_id_room_message_id UNIQUE (person_id, room, message_id), 
	CONSTRAINT fk_exchange_person_id FOREIGN KEY(person_id) REFERENCES person (id) ON DELETE CASCADE
);
INSERT INTO "exchange" VALUES(1,1,'','m0','2027-03-01T18:00:00+00:00','I''m allergic to sesame and my son Leo is allergic to egg','{"text": "Noted: you have an allergy or intolerance to sesame; Leo has an allergy or intolerance to egg.\n\nWhat would you like to eat?", "understood": true, "urgent": false, "excluded": ["sesame", "egg"], "profile": {"allergies": ["sesame"], "diets": [], "likes": [], "dislikes": [], "limits": [], "conditions": [], "medicines": [], "labs": []}}');
INSERT INTO "exchange" VALUES(2,1,'','m1','2027-03-01T18:00:00+00:00','I''m vegetarian and I hate olives','{"text": "Noted: your diet is vegetarian; you dislike olives.\n\nWhat would you like to eat?", "understood": true, "urgent": false, "excluded": ["sesame", "egg", "meat", "seafood", "gelatine", "animal rennet", "insect", "olive", "olives"], "profile": {"allergies": ["sesame"], "diets": ["vegetarian"], "likes": [], "dislikes": ["olives"], "limits": [], "conditions": [], "medicines": [], "labs": []}}');
INSERT INTO "exchange" VALUES(3,1,'','m2','2027-03-01T18:00:00+00:00','always under 900 mg sodium','{"text": "Noted: for you, always up to 900 mg sodium.\n\nWhat would you like to eat?", "understood": true, "urgent": false, "excluded": ["sesame", "egg", "meat", "seafood", "gelatine", "animal rennet", "insect", "olive", "olives"], "profile": {"allergies": ["sesame"], "diets": ["vegetarian"], "likes": [], "dislikes": ["olives"], "limits": ["up to 900 mg sodium"], "conditions": [], "medicines": [], "labs": []}}');
INSERT INTO "exchange" VALUES(7,1,'','m6','2027-03-01T18:00:00+00:00','a lasagne in 5 minutes','{"text": "Lasagne is usually made with beef, which goes against your vegetarian diet.\n\nYou could:\n1. Try something close to lasagne instead and allow 10 minutes instead of 5 minutes: 9 meals, such as Smoky butter beans on toast\n2. Look beyond dinner dishes and try something close to lasagne instead: 6 meals, such as Caprese salad with ciabatta\n\nSend a number to accept one, or ask for something else.", "understood": true, "urgent": false, "meals": [], "matches": 0, "repairs": [{"text": "Try something close to lasagne instead and allow 10 minutes instead of 5 minutes", "count": 9}, {"text": "Look beyond dinner dishes and try something close to lasagne instead", "count": 6}], "excluded": ["sesame", "egg", "meat", "seafood", "gelatine", "animal rennet", "insect", "olive", "olives"], "suggestions": ["1", "2"], "profile": {"allergies": ["sesame"], "diets": ["vegetarian"], "likes": [], "dislikes": ["olives"], "limits": ["up to 900 mg sodium"], "conditions": [], "medicines": [], "labs": []}}');
CREATE TABLE identity (
	channel VARCHAR NOT NULL, 
	"key" VARCHAR NOT NULL, 
	person_id INTEGER NOT NULL, 
	CONSTRAINT pk_identity PRIMARY KEY (channel, "key"), 
	CONSTRAINT fk_identity_person_id FOREIGN KEY(person_id) REFERENCES person (id) ON DELETE CASCADE
);
INSERT INTO "identity" VALUES('name','ana',1);
CREATE TABLE person (
	id INTEGER NOT NULL, 
	name VARCHAR, 
	allergy_question VARCHAR NOT NULL, 
	CONSTRAINT pk_person PRIMARY KEY (id)
);
INSERT INTO "person" VALUES(1,'Ana','answered');
CREATE TABLE requirement (
	person_id INTEGER NOT NULL, 
	position INTEGER NOT NULL, 
	ask JSON NOT NULL, 
	strength VARCHAR NOT NULL, 
	owner INTEGER, 
	source VARCHAR NOT NULL, 
	unconfirmed BOOLEAN NOT NULL, 
	CONSTRAINT pk_requirement PRIMARY KEY (person_id, position), 
	CONSTRAINT fk_requirement_person_id FOREIGN KEY(person_id) REFERENCES person (id) ON DELETE CASCADE
);
INSERT INTO "requirement" VALUES(1,0,'{"kind": "without", "term": {"topic": "sesame", "said": "sesame"}, "family": true, "unless": []}','safety',NULL,'words',0);
INSERT INTO "requirement" VALUES(1,1,'{"kind": "without", "term": {"topic": "egg", "said": "egg"}, "family": true, "unless": []}','safety',1,'words',0);
INSERT INTO "requirement" VALUES(1,2,'{"kind": "follows", "diet": "vegetarian"}','conviction',NULL,'words',0);
INSERT INTO "requirement" VALUES(1,3,'{"kind": "without", "term": {"topic": "olive", "said": "olives"}, "family": false, "unless": []}','firm',NULL,'words',0);
INSERT INTO "requirement" VALUES(1,4,'{"kind": "limit", "measure": "sodium_mg", "direction": "less", "value": 900.0}','safety',NULL,'words',0);
CREATE INDEX ix_identity_person_id ON identity (person_id);
COMMIT;
