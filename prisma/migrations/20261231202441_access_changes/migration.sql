-- Tells every process whose access to check again, whichever code or cascade changed it.
-- The trigger's argument names the column that holds the user's id.
CREATE FUNCTION notify_access_change() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  PERFORM pg_notify('candor_access', to_jsonb(OLD) ->> TG_ARGV[0]);
  RETURN NULL;
END $$;

CREATE TRIGGER access_change AFTER DELETE OR UPDATE OF "role", "suspendedAt", "name", "email" ON "User"
  FOR EACH ROW EXECUTE FUNCTION notify_access_change('id');

CREATE TRIGGER access_change AFTER DELETE OR UPDATE OF "expiresAt" ON "SignInSession"
  FOR EACH ROW EXECUTE FUNCTION notify_access_change('userId');

CREATE TRIGGER access_change AFTER DELETE OR UPDATE OF "revokedAt", "expiresAt", "scopes" ON "ApiKey"
  FOR EACH ROW EXECUTE FUNCTION notify_access_change('ownerId');
