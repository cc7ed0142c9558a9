#include<stdio.h>
#include<stdlib.h>
char Map[9][9];
int n,m,t,di,dj,wall;
int yes;
int dir[4][2]={{0,-1},{0,1},{1,0},{-1,0}};
void dfs(int si,int sj,int cnt)
{
    int i,temp;
    if(si>n||sj>m||si<=0||sj<=0)
        return;
    if(cnt==t&&si==di&&sj==dj)
    {
        yes=1;
        return;
    }
    temp=(t-cnt)-abs(si-di)-abs(sj-dj);
    if(temp<0||temp&1)
        return;
    for(i=0;i<4;i++)
    {
        if(Map[si+dir[i][0]][sj+dir[i][1]]!='X')
        {
            Map[si+dir[i][0]][sj+dir[i][1]]='X';
            dfs(si+dir[i][0],sj+dir[i][1],cnt+1);
            Map[si+dir[i][0]][sj+dir[i][1]]='.';
            if(yes)
                return;
        }
    }
}
int main()
{
    int i,j,si,sj;
    while(scanf("%d%d%d",&n,&m,&t)!=EOF)
    {
        if(n==0&&m==0&&t==0)
            break;
        yes=0;
        for(i=1;i<=n;i++)
        {
            scanf("%s",Map[i]+1);
            for(j=1;j<=m;j++)
            {
                if(Map[i][j]=='S')
                {
                    si=i;
                    sj=j;
                }
                else if(Map[i][j]=='D')
                {
                    di=i;
                    dj=j;
                }
                else if(Map[i][j]=='X')
                    wall++;
            }
        }
        if(n*m-wall>t)
        {
            Map[si][sj]='X';
            dfs(si,sj,0);
        }
        printf(yes?"YES\n":"NO\n");
    }
    return 0;
}
